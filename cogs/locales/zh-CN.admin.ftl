## Admin commands

cmd-admin = 管理本服务器的斗地主
cmd-admin-settings = 查看本服务器的设置
cmd-admin-language = 设置本服务器牌桌的语言
cmd-server-language = 选“自动”则跟随服务器的语言
cmd-admin-time-zone = 设置时区，决定每天和每周从何时开始
option-zone-name = 时区
option-zone = 输入城市的英文名，例如 Shanghai
cmd-admin-channels = 设置可以开桌的频道
option-change-name = 操作
option-change = 怎样修改频道列表
option-channel-name = 频道
option-channel = 不填则为当前频道
channels-add = 把频道加入列表
channels-remove = 把频道移出列表
channels-clear = 允许所有频道
cmd-admin-timers = 设置各阶段的秒数
option-lobby-s-name = 等人
option-lobby-s = 等待坐满的秒数（30 到 1,800）
option-ready-s-name = 准备
option-ready-s = 准备的秒数（5 到 120）
option-deal-step-s-name = 发牌
option-deal-step-s = 每一步发牌的秒数（1 到 15）
option-bid-s-name = 叫抢
option-bid-s = 叫地主、抢地主的秒数（5 到 120）
option-double-s-name = 加倍
option-double-s = 选择加倍的秒数（5 到 120）
option-play-s-name = 出牌
option-play-s = 每次出牌的秒数（10 到 300）
cmd-admin-stakes = 设置各场次的底分和入场金币
option-stakes-name = 场次
option-stakes = 最多 5 组“底分/入场金币”，例如：10/200 50/2000 200/10000
cmd-admin-coins = 设置初始金币、每日金币、救济金和人机赢金上限
option-starting-coins-name = 初始
option-starting-coins = 新玩家和新赛季的金币（1 到 1,000,000）
option-daily-coins-name = 每日
option-daily-coins = /daily 发放的金币（0 到 1,000,000）
option-relief-coins-name = 救济金
option-relief-coins = 金币不够入场时发放的数额（1 到 1,000,000）
option-reliefs-per-day-name = 救济次数
option-reliefs-per-day = 每人每天可领救济金的次数（0 到 10）
option-computer-cap-name = 人机上限
option-computer-cap = 每人每天最多从电脑净赢的金币（0 到 1,000,000,000）
cmd-admin-rules = 开关任务、明牌规则、记牌器和提示
option-tasks-name = 任务
option-tasks = 每局有一个可以翻倍的任务
option-reveal-before-deal-only-name = 仅限发牌前明牌
option-reveal-before-deal-only = 只能在发牌前明牌
option-counter-name = 记牌器
option-counter = 在面板上显示还没出的牌
option-hints-name = 提示
option-hints = 面板上有“提示”按钮
cmd-admin-grant = 给玩家发放金币
cmd-admin-take = 扣除玩家的金币
cmd-admin-player = 哪位玩家
cmd-amount-name = 金币
cmd-amount = 数额（1 到 1,000,000,000）
cmd-admin-close = 关闭一桌，金币不变
cmd-table-name = 牌桌
cmd-table = 从列表中选择，可输入玩家名字筛选
cmd-admin-season = 开始新赛季：保留榜单，重置所有人的金币
cmd-admin-export = 把整个榜单导出为 CSV
cmd-admin-log = 查看管理员的操作记录

## Settings

settings-title = ## 斗地主设置
settings-saved = ✅ 已保存。已经开的牌桌仍按原来的设置进行。
settings-same = 设置没有变化。
setting-line = { $name }：{ $value }
setting-language = 语言
setting-time-zone = 时区
setting-channels = 可开桌的频道
setting-lobby-s = 等人时间
setting-ready-s = 准备时间
setting-deal-step-s = 每步发牌时间
setting-bid-s = 叫抢地主时间
setting-double-s = 加倍时间
setting-play-s = 出牌时间
setting-stakes = 底分/入场金币
setting-starting-coins = 初始金币
setting-daily-coins = 每日金币
setting-relief-coins = 救济金
setting-reliefs-per-day = 每日救济次数
setting-computer-cap = 人机对局每日赢金上限
setting-tasks = 任务
setting-reveal-before-deal-only = 仅限发牌前明牌
setting-counter = 记牌器
setting-hints = 提示
value-seconds = { $seconds } 秒
value-any-channel = 全部

## What admins do

button-never-mind = 取消
never-mind = 已取消。
admin-granted = ✅ 已给 { $name } 发放 **{ $coins }** 金币，现有 { $balance }。
ask-take = 确定扣除 { $name } 的 **{ $coins }** 金币吗？对方现有 { $balance }，最多扣到零。
button-take = 扣除 { $coins } 金币
admin-taken = ✅ 已扣除 { $name } 的 **{ $coins }** 金币，现有 { $balance }。
admin-take-waits = ⏳ { $name } 正在牌桌上，离桌或本局结束后会自动扣除 **{ $coins }** 金币。
ask-close = 确定关闭 { $channel } 里 { $players } 的牌桌吗？对局将作废，金币不变。
button-close = 关闭牌桌
admin-closed = ✅ 牌桌已关闭，金币没有变动。
ask-season = 确定结束第 { $number } 赛季吗？金币榜会存档，**所有人的金币重置为 { $coins }**，战绩和实力分保留。此操作无法撤销。
button-season = 开始第 { $number } 赛季
admin-season = ✅ 第 { $number } 赛季已开始。上赛季的榜单可在 `/leaderboard` 查看。
admin-season-waits = 还有 { $count } 位玩家在牌桌上，本局结束后再重置。
admin-exported = 完整榜单见附件。
log-title = ## 管理记录
log-empty = 管理员还没有做过任何改动。
log-grant = 给 { $name } 发放 { $coins } 金币
log-take = 扣除 { $name } 最多 { $coins } 金币
log-close = 关闭了 { $channel } 的一桌
log-season = 开始第 { $number } 赛季
button-newest = 最新
button-older = 更早 ▶
refused-not-admin = 需要 **管理服务器** 权限。
refused-out-of-limits = { $name }必须在 { $least } 到 { $most } 之间。没有任何改动。
refused-amount = 数额必须在 1 到 { $most } 之间。
refused-time-zone = 无法识别这个时区。请输入城市的英文名并从列表中选择，例如 `Asia/Shanghai`。
refused-too-many-channels = 最多只能列出 { $most } 个频道。
refused-not-listed = { $channel } 不在列表里。把允许开桌的频道加入列表后，其余频道就不能开桌了。
refused-stakes = 请按“底分/入场金币”填写 1 到 { $count } 组，例如 `10/200 50/2000`。底分不能重复，范围是 1 到 { $base }；入场金币不低于底分，最高 { $minimum }。
refused-newcomers = 这样新玩家只有 { $coins } 金币，而最低场需要 { $minimum }。请先提高初始金币，或降低入场金币。
refused-not-a-member = 只有本服务器的真人成员才能持有金币。
refused-no-coins = { $name } 在本服务器没有金币。
refused-no-such-table = 本服务器没有这一桌，可能刚刚已经结束。
refused-done-already = 这个操作已经执行过了，不会重复执行。
refused-old-question = 这个确认已过期，没有任何改动。请重新使用指令。
refused-file-too-large = 文件太大，Discord 无法发送。请联系机器人的运营者获取。

## Privacy

cmd-privacy = 查看、下载或删除机器人保存的你的数据
privacy =
    ## 你的数据
    在你玩过的每个服务器，机器人会保存：
    - 你的 Discord ID 和显示名称
    - 你的金币和每一笔收支
    - 你打完的对局、战绩、实力分和名次
    - 管理员对你金币的操作，以及你作为管理员的操作
    此外还有你的偏好设置、客户端语言和私信频道 ID；在牌桌上时，还有当前对局和你的头像链接。你发的消息一概不保存。
    同一服务器的人可以看到你在那里的名字、金币、名次和战绩。机器人的运营者可以读取数据库。机器人被移出服务器 { $days } 天后，该服务器的数据会被删除。
button-export = 下载我的数据
button-erase = 删除我的数据
privacy-exported = 这是你在所有服务器的数据。
ask-erase =
    确定删除你在**所有服务器**的名字、金币、战绩、名次、对局记录和偏好设置吗？此操作无法撤销。
    对局仍会留在其他玩家的记录里，但不再有你的名字。
    为防止靠删除数据获利，每个服务器会用一个散列后的编号保留你最后的余额和今日额度：如果你再来玩，会得到该余额和初始金币中**较少的一个**。
button-erase-all = 全部删除
privacy-erased = ✅ 你的数据已删除。机器人已经发出的消息仍会留在 Discord 里。
refused-erase-seated = 你正在牌桌上，需要先结算这一局。发牌前可用 `/leave` 离开，或等本局结束后再试。
