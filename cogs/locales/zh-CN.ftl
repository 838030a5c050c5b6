language-name = 简体中文

## Commands

cmd-ddz = 在本频道开一桌斗地主
cmd-solo = 立即开局，对战两位电脑
cmd-stake-name = 底分
cmd-stake = 本桌底分，不填则为最低场
cmd-practice-name = 练习
cmd-practice = 练习场，不输赢金币
cmd-level-name = 难度
cmd-level = 电脑的水平，不填则为高手
cmd-leave = 离开牌桌；对局中离开将由托管打完
cmd-play = 输入文字来出牌、不出或叫地主
cmd-cards-name = 牌
cmd-cards = 例如：对3、555带9、3到7、王炸、不出
cmd-help = 怎么开局，以及各条指令的用途
cmd-rules = 看图学斗地主
cmd-preferences = 设置你的语言、手牌位置和出牌提醒
cmd-language-name = 语言
cmd-own-language = 手牌面板和私密回复的语言
cmd-panel-name = 面板
cmd-panel = 手牌显示在哪里，从下一桌起生效
cmd-nudges-name = 提醒
cmd-nudges = 时间过半时提醒你出牌
stake-choice = 底分 { $base }（需 { $minimum } 金币）
language-automatic = 自动
place-dm = 私信
place-channel = 频道内，仅自己可见
switch-on = 开
switch-off = 关
level-easy = 新手
level-normal = 普通
level-expert = 高手

## Controls

button-join = 加入
button-leave = 离开
button-cancel = 解散
button-add-computer = 添加电脑：{ $level }
button-my-hand = 我的手牌
button-rematch = 再来一局
button-review = 复盘
button-ready = 开始游戏
button-ready-face-up = 明牌开始 ×{ $factor }
button-reveal = 明牌 ×{ $factor }
button-reveal-for-nothing = 明牌（仍为 ×{ $factor }）
button-call = 叫地主
button-no-call = 不叫
button-rob = 抢地主 ×2
button-no-rob = 不抢
button-double = 加倍 ×2
button-no-double = 不加倍
button-pass = 不出
button-hint = 提示
button-play = 出牌 { $cards }
button-auto = 托管
button-take-over = 取消托管
button-so-far = 出牌记录
button-back = ◀ 上一页
button-next = 下一页 ▶
menu-plays = 选择要出的牌
menu-cards = 或者自己一张张选
menu-phrases = 快捷聊天
phrase-hurry = 快点吧，我等得花儿都谢了
phrase-well-played = 你的牌打得也太好了
phrase-teamwork = 配合得真好！
phrase-thinking = 让我想想…
phrase-oops = 不好意思，打错了
phrase-stay = 别走，再来一局！

## The table

joker-small = 小王
joker-big = 大王
computer-name = { $level }电脑{ $number }
seat-name = { $number }号位
board-title = **欢乐斗地主** · 底分 { $base }
board-title-practice = **欢乐斗地主** · 练习场，不输赢金币
board-minimum = 入场需 { $minimum } 金币
board-empty-seat = 空位
board-coins = { $coins } 金币
board-ready = 已准备
board-ready-face-up = 已准备，明牌
board-commitment = 牌局哈希：{ $hash }
board-multiplier = 倍数 **×{ $multiplier }**
board-task = 任务：最后一手出 **{ $kind }** ×{ $factor }
board-bottom = 底牌：**{ $cards }**
board-redealt = 无人叫地主，已重新发牌
board-you = { $name }（你）
board-cards = { $count } 张
board-few-cards = ⚠️ **只剩 { $count } 张**
board-auto = 托管中
board-face-up = 明牌：{ $cards }
board-deadline = ⏱️ { $seconds } 秒，{ $at }截止
did-call = 叫地主
did-no-call = 不叫
did-rob = 抢地主 ×2
did-no-rob = 不抢
did-double = 加倍 ×2
did-pass = 不出
did-play = **{ $cards }**（{ $kind }）
wait-lobby = 还差 { $count } 人
wait-ready = 等待大家在手牌面板上点“开始游戏”
wait-deal = 发牌中
wait-call = 轮到 **{ $name }** 叫地主
wait-rob = 轮到 **{ $name }** 抢地主
wait-double = 等待大家选择是否加倍
wait-play = 轮到 **{ $name }** 出牌

## The panel

panel-hand = 你的手牌：**{ $cards }**
panel-partner = 队友 { $name }
panel-counter = 记牌器：{ $cards }
panel-auto = 🤖 托管中。任意出牌即可取消托管。
panel-left = 你已离开这一桌。
panel-you-win = 🎉 你赢了！
panel-you-lose = 你输了
prompt-ready = ▶️ **请点“开始游戏”**。明牌开始会向所有人亮出手牌
prompt-call = ▶️ **轮到你了**，叫地主吗？
prompt-rob = ▶️ **轮到你了**，抢地主吗？
prompt-double = ▶️ **请选择**，要加倍吗？
prompt-lead = ▶️ **轮到你先出**，选牌，或用 `/play` 输入
prompt-answer = ▶️ **轮到你了**，{ $name } 出了 { $move }
prompt-cannot-beat = ▶️ **轮到你了**，要不起 { $name } 的 { $move }
played = ✅ { $cards }

## The end of a table

result-landlord-wins = 地主胜利
result-peasants-win = 农民胜利
result-went-out = { $name } 最后一手：{ $move }
result-base = 底分 **{ $base }**
result-multiplier = 总倍数 **×{ $multiplier }**
result-doubled = { $name } 加倍 ×2
result-balance = 余额 { $balance }
result-left = 剩牌 { $cards }
result-all-in = 应付 { $stake }，金币不足，实付 { $paid }。
result-capped = 已达每日赢电脑的上限，{ $coins } 金币未发放。
result-practice = 练习场只计分，金币没有变动。
result-seed = 牌局种子：{ $seed }
closed-cancelled = 这一桌已解散。
closed-expired = 等待超时，人数不够，这一桌已关闭。
closed-idle = 连续三次发牌都无人操作，这一桌已关闭。
closed-unreachable = 消息一直无法送达，这一桌已关闭。
closed-admin = 管理员关闭了这一桌。
closed-fault = 抱歉，机器人出了故障，这一桌已中止。
closed-no-coins = 金币没有变动。用 `/ddz` 可以再开一桌。

## Notices

ping-full = 人齐了！请在手牌面板上点 **开始游戏**。
ping-panel = { $who } [打开你的手牌面板]({ $link })
ping-my-hand = { $who } 请点[牌桌]({ $link })上的 **我的手牌**。
ping-dms-closed = { $who } 无法给你发私信。点[牌桌]({ $link })上的 **我的手牌** 就能在这里玩，只有你自己看得到。开启私信后，随便私信我一句即可恢复。
nudge = ⏰ 轮到你了，还剩 { $seconds } 秒。[回到牌局]({ $link })
opened = 牌桌已开好：{ $link }
rematch-seated = 你已入座。[牌桌]({ $link })坐满后会发来新的手牌面板。
relief-given = 你的金币不足，已发放救济金 { $coins }。
left-table = 你已离开牌桌。
left-game = 托管会替你打完这一局，输赢照算。本局结束后才能去别的牌桌；任意出牌即可回来。
preferences =
    {""}**你的设置**
    语言：{ $language }
    手牌面板：{ $panel }
    出牌提醒：{ $nudges }
    -# 要修改，请使用 `/preferences` 并填写对应选项。

## Refusals

refused-not-now = 现在还不能这样操作。
refused-not-your-turn = 还没轮到你。
refused-not-in-hand = 你的手牌里没有 **{ $cards }**。
refused-not-a-play = **{ $cards }** 不符合牌型。用 `/rules` 查看所有牌型。
refused-does-not-beat = **{ $cards }** 管不上 **{ $over }**。需要牌型、张数相同且更大的牌，或者炸弹。
refused-must-lead = 这一轮由你先出，不能不出。
refused-already-chosen = 你已经选过了。
refused-ended = 这一桌已经结束。用 `/ddz` 可以再开一桌。
refused-stale = 这个操作已过期，牌局已经往下进行了。
refused-full = 这一桌已满。用 `/ddz` 可以另开一桌。
refused-already-here = 你已经在这一桌了。
refused-seated-elsewhere = 你已经在一张牌桌上了。用 `/leave` 可以离开。
refused-seated-there = 你已经在[一张牌桌]({ $link })上了。发牌前可用 `/leave` 离开；发牌后座位会保留到本局结束。
refused-not-seated = 你不在这一桌。
refused-not-host = 只有房主才能解散牌桌。你可以点“离开”。
refused-started = 游戏已经开始。用 `/leave` 可以交给托管。
refused-already-ready = 你已经准备好了。
refused-too-poor = 这一桌需要 { $minimum } 金币，你只有 { $balance }。试试 `/daily`、更低的场次或练习场。
refused-old-season = 这一桌是上赛季开的，用的还是上赛季的金币。用 `/ddz` 可以另开一桌。
refused-no-such-stake = 本服务器的底分有：{ $stakes }。
refused-bot-full = 牌桌已全部坐满，请过几分钟再试。
refused-storage = 机器人暂时无法保存数据，这次操作没有生效。不会有任何损失，请稍后再试。
refused-fault = 抱歉，机器人出了故障，这一桌已中止。金币没有变动。
refused-error = 抱歉，我们这边出错了，请再试一次。
refused-flood = 操作太频繁了，请稍后再试。
refused-old-command = 这条指令已更新，请重启 Discord 后再试。
refused-needs-server = 请在服务器里使用。
refused-channel = 本服务器只能在 { $channels } 开桌。
refused-channel-gone = 那一局所在的频道已不存在。请用 `/ddz` 在别的频道开桌。
refused-rematch-in-server = 那一局已经结束一阵子了。请在服务器里点“再来一局”，或者用 `/ddz` 开桌。
refused-permissions = 我在本频道还缺少这些权限：**{ $permissions }**。请让管理员开启。
refused-not-your-game = 只有这一局的玩家才能再来一局。用 `/ddz` 可以自己开一桌。
refused-no-table = 你在这里没有牌桌。在服务器里用 `/ddz` 开桌，或用 `/solo` 立即开局。
refused-not-dealt = 还没有发牌。
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-send-messages-in-threads = 在子区内发送消息
permission-attach-files = 添加附件
permission-embed-links = 嵌入链接
misread-unknown = 看不懂“{ $text }”，所以没有出牌。可以这样输入：`对3`、`555带9`、`3到7`、`王炸`、`不出`。
misread-empty = 没有看到牌。可以这样输入：`对3`、`555带9`、`3到7`、`王炸`、`不出`。
misread-x-or-one = “{ $text }”在不同软件里代表不同的牌。十请输入 `10` 或 `T`，尖请输入 `A`，王请输入 `小王` 或 `大王`。
misread-which-joker = 是哪张王？请输入 `小王` 或 `大王`。
misread-too-many = 一副牌里没有这么多张 { $text }。
misread-too-long = 太长了，不像是一手牌。

## Help and rules

help =
    ## 欢乐斗地主
    {""}**开局**
    `/ddz` 开一桌，再来两人点 **加入**，也可以添加电脑。
    `/solo` 立即开局，对战两位电脑。
    手牌会私信发给你。关闭了私信的话，点牌桌上的 **我的手牌**。
    轮到你时直接选牌，也可以在私信里或用 `/play` 输入：`对3`、`555带9`、`3到7`、`不出`。
    `/leave` 离开牌桌；对局中离开将由托管打完。
    {""}**金币**
    `/daily` 领取每日金币。`/balance`、`/leaderboard`、`/stats`、`/history` 查看余额、排行榜、战绩和对局记录。
    {""}**其他**
    `/rules` 学习规则，`/preferences` 设置语言和提醒，`/privacy` 查看或删除你的数据。管理员可用 `/ddz-admin`。
    -# 金币仅供娱乐，不能购买、兑现或转让。
rules-goal =
    ## 一分钟学会斗地主
    一位 **地主** 👑 对两位 **农民** 🌾。先出完牌的一方获胜，任何一位农民出完都算两位农民赢。
    每人 17 张牌。地主再拿 3 张 **底牌**，并且先出。
    轮到你时，可以出更大的牌 **管上**，也可以 **不出**。连续两家不出，就由最后出牌的人任意出牌。
    从小到大：**3 4 5 6 7 8 9 10 J Q K A 2**、小王、大王。出牌不分花色。
rules-basics =
    ## 单张、对子和三张
    要管上一手牌，必须 **牌型相同、张数相同，而且更大**。
    三张可以带一张或一对，只比三张的大小：9 9 9 带 3 大过 8 8 8 带 A。
    大小王不是对子。
rules-chains =
    ## 顺子、连对和飞机
    只有 **3 到 A** 能连起来，2 和王不行：顺子至少五张，连对至少三对，三顺至少两组。
    {""}**飞机带翅膀** 是三顺的每一组各带一张，或者各带一对。
    长度相同才能比大小。
rules-bombs =
    ## 四带二、炸弹和王炸
    四张相同的牌单独出是 **炸弹**，能管上其他牌型和更小的炸弹。
    大小王一起出是 **王炸**，最大。
    每出一个炸弹或王炸，倍数翻一倍。
    四张也可以带两张或两对，但这样就不算炸弹了。
rules-bidding =
    ## 谁当地主？
    {""}**叫地主**：轮流选择叫或不叫。都不叫就重新发牌；如果有人明牌，则由最先明牌的人当地主。
    {""}**抢地主**：有人叫了之后，没说过“不叫”的人各有一次机会抢，每抢一次 ×2。有人抢过，叫地主的人最后还能抢一次。最后抢的人当地主。
    {""}**加倍**：三人同时选择。农民加倍只算自己和地主之间的 ×2，地主加倍对两家都算。
    {""}**明牌**：整局亮出手牌。发牌前 ×5，发牌中 ×4、×3、×2，地主出第一手牌前 ×2。只取最大的一个。
rules-coins =
    ## 结算
    每位农民和地主之间的输赢是 **底分 × 倍数 × 加倍**。金币不足时，有多少输多少。
    明牌、抢地主、炸弹和王炸都会提高倍数，此外还有：
    - **底牌**：双王 ×4；三条、顺子或同花 ×3；单王或对子 ×2。
    - **任务**：本局最后一手是指定的牌型，不论是谁出的，×2 到 ×5。
    - **春天** ×2：农民一张牌都没出，或者地主只出了一手就输了。
rules-typing =
    ## 输入出牌与超时
    在私信里或用 `/play` 输入，顺序、大小写和空格都无所谓。
    `对3` · `10 10 J J Q Q` · `三个5带9` · `3到7` · `小王` · `王炸` · `不出` · `叫地主` · `不抢`
    超时会自动不叫、不出，或者打出最小的一张。连续超时两次进入 **托管**，你再操作就会取消。
    中途离开，输赢照算。

## Coins

cmd-balance = 查看你在本服务器的金币和收支明细
cmd-daily = 领取今天的免费金币
button-daily = 领取每日 { $coins } 金币
balance-title = 🪙 你有 **{ $coins }** 金币
balance-latest = **最近收支**
balance-reliefs = 今日救济金还可领 { $left }/{ $most } 次（金币不足 { $minimum } 时发放）
balance-cap = 今天还可以从电脑那里赢 { $coins } 金币
reason-start = 初始金币
reason-game = 对局
reason-cap = 超出人机对局每日上限
reason-daily = 每日金币
reason-relief = 救济金
reason-grant = 管理员发放
reason-take = 管理员扣除
reason-season = 新赛季
reason-erase = 数据已删除
daily-given = 🎁 领取了 **{ $coins }** 金币。
daily-claimed = 今天的金币已经领过了。
daily-off = 本服务器不发放每日金币。
daily-next = 下一笔 { $coins } 金币在零点（{ $zone }）发放：{ $when }。

## Leaderboards

cmd-leaderboard = 本服务器的排行榜和你的名次
cmd-board-name = 榜单
cmd-board = 哪个榜单，不填则为金币榜
cmd-season-name = 赛季
cmd-season = 往期赛季的编号，查看其最终金币榜
menu-boards = 切换榜单
button-my-rank = 我的名次
ranking-coins = 金币榜
ranking-week = 本周赢金榜
ranking-rating = 实力榜
ranking-season = 第 { $number } 赛季
ranking-ended = 最终金币榜，{ $date }
ranking-empty = 这个榜单上还没有人。
ranking-absent = 你不在这个榜单上。
ranking-how-coins = 用 `/ddz`、`/solo` 或 `/daily` 即可上榜。
ranking-how-week = 打一局金币场即可上榜，每周一重新计算。
ranking-how-rating = 实力分只来自三位真人的金币场对局。
ranking-footer = 第 { $page }/{ $pages } 页 · 共 { $total } 人
refused-no-such-season = 第 { $number } 赛季还没有最终榜单：本服务器现在是第 { $current } 赛季。
refused-season-board = 往期赛季只保留金币榜。

## Stats and history

cmd-stats = 查看战绩和金币走势
cmd-player-name = 玩家
cmd-stats-player = 查看谁的战绩，不填则为自己
cmd-history = 你的对局记录，每一局都可以复盘
stats =
    ## { $name }
    🪙 **{ $coins }** 金币 · 实力分 { $rating }
    总战绩：{ $all }
    👑 当地主：{ $landlord }
    🌾 当农民：{ $peasant }
    💣 炸弹：**{ $bombs }** · 🌸 春天：**{ $springs }**
    获胜最高倍数：{ $multiplier }
    当前：{ $streak } · 最高连胜：{ $best }
    -# 练习场不计入战绩。
stats-record = { $games } 局 **{ $wins }** 胜（{ $percent }%）
stats-won-in-a-row = **{ $count }** 连胜
stats-lost-in-a-row = **{ $count }** 连败
stats-nothing = { $name } 还没有在本服务器玩过。用 `/ddz` 可以开一桌。
history-title = ## 你的对局记录
history-empty = 你还没有在本服务器打完过一局。用 `/ddz` 开桌，或用 `/solo` 立即开局。
history-won = { $role }胜
history-lost = { $role }负
history-with = 同桌：{ $first }、{ $second }
history-footer = 第 { $page }/{ $pages } 页 · 共 { $total } 局
menu-history = 选一局复盘
someone-erased = 已注销的玩家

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
    为防止靠删除数据获利，每个服务器会用一个散列后的编号保留你最后的余额、今日额度，以及本周的亏损和偏低的实力分：如果你再来玩，会得到该余额和初始金币中**较少的一个**。
button-erase-all = 全部删除
privacy-erased = ✅ 你的数据已删除。机器人已经发出的消息仍会留在 Discord 里。
refused-erase-seated = 你正在牌桌上，需要先结算这一局。发牌前可用 `/leave` 离开，或等本局结束后再试。

## Review

review-title = **复盘**，三家明牌
review-start = ▶️ 共 { $moves } 手，**{ $name }** 先出
review-move = ▶️ 第 { $at }/{ $moves } 手：**{ $name }** · { $move }
review-out = 已出完
review-chances = 胜率：地主 { $landlord }%，农民 { $peasants }%
review-better = 第 { $move } 手，{ $name }：**{ $better }** 比 { $played } 更好（胜率 +{ $points }%）
review-marked = 电脑只根据该玩家当时能看到的牌来判断。
review-none-marked = 这一局电脑没有找到明显更好的出法。
review-no-chart = 电脑暂时无法分析，所以没有胜率图和标记。
review-button-first = « 开局
review-button-back = ‹ 上一手
review-button-next = 下一手 ›
review-button-last = 终局 »
review-button-marked = 下一处 ★
review-download = 下载牌谱
review-record = 这是本局的牌谱。`ddz replay { $file }` 可以显示全过程，并验证发牌是否公平。
review-no-game = 这里没有这一局的记录。

## The demo

demo-visitor = 游客
demo-channel = 试玩
demo-topic = 点“{ button-ready }”开局。不会玩？输入 /rules
demo-open =
    试玩已就绪。打开这个网页，然后点“{ button-ready }”：

        { $url }

    所有数据都只在这台电脑上。按 Ctrl-C 退出。
demo-stopped = 试玩已结束，数据库已删除。

## Kinds of play

kind-single = 单张
kind-pair = 对子
kind-trio = 三张
kind-trio-single = 三带一
kind-trio-pair = 三带一对
kind-straight = 顺子
kind-pair-chain = 连对
kind-trio-chain = 三顺
kind-airplane-singles = 飞机带单
kind-airplane-pairs = 飞机带对
kind-four-two = 四带二
kind-four-two-pairs = 四带两对
kind-bomb = 炸弹
kind-rocket = 王炸

## What makes the bottom cards special

bonus-both-jokers = 双王
bonus-trio = 三条
bonus-row = 顺子
bonus-one-suit = 同花
bonus-joker = 单王
bonus-pair = 对子

## Roles, and the parts of the multiplier

role-landlord = 地主
role-peasant = 农民
part-reveal = 明牌
part-robs = 抢地主
part-bottom = 底牌
part-bombs = 炸弹
part-task = 任务
part-spring = 春天

## A joker's corner: one character above a jester's cap, or two, one above the other

pic-joker-B = 小王
pic-joker-R = 大王

## The table

pic-title = 欢乐斗地主
pic-seat = { $number }号位
pic-empty-seat = 空位
pic-lobby = 还差 { $empty } 人
pic-get-ready = 请准备
pic-ready = 已准备
pic-face-up = 明牌开始 ×5
pic-auto = 托管
pic-base = 底分 { $base }
pic-millions = { $myriads }万
pic-practice = 练习场
pic-phase-deal = 发牌中
pic-phase-call = 叫地主
pic-phase-rob = 抢地主
pic-phase-double = 是否加倍
pic-phase-play = 出牌中
pic-phase-over = 本局结束
pic-phase-redeal = 重新发牌
pic-said-call = 叫地主
pic-said-no-call = 不叫
pic-said-rob = 抢地主
pic-said-no-rob = 不抢
pic-said-double = 加倍
pic-said-no-double = 不加倍
pic-said-pass = 不出
pic-to-beat = 当前最大：{ $kind }
pic-bottom = 底牌
pic-task = 任务：最后一手出
pic-no-task = 本局无任务
pic-multiplier = 倍数
pic-no-cards = 没有手牌

## The result

pic-landlord-wins = 地主胜利
pic-peasants-win = 农民胜利
pic-spring = 春天
pic-anti-spring = 反春天
pic-won = 胜
pic-lost = 负
pic-shortfall = 输家金币不足
pic-doubles = 加倍
pic-final-play = 最后一手：{ $kind }

## Boards and charts

pic-player = 玩家
pic-you = 我
pic-board-empty = 暂无排名
pic-coins-title = 金币走势
pic-no-games = 还没有对局
pic-date = { $month }月{ $day }日
pic-chances-title = 胜率
pic-peasants = 农民
pic-move = 第 { $move } 手
pic-marked = 有更好的出法

## Alt text

alt-sentence = { $text }。
alt-item = { $name }：{ $text }
alt-comma = ，
alt-joker-B = 小王
alt-joker-R = 大王
alt-turn = 轮到 { $name }
alt-seconds = 限时 { $seconds } 秒
alt-cards = 剩 { $count } 张
alt-coins = { $coins } 金币
alt-played = 出了{ $kind } { $cards }
alt-to-beat = 当前最大：{ $kind } { $cards }
alt-task = 任务：最后一手出{ $task }
alt-says = { $name } 说：“{ $text }”
alt-hand =
    { $count ->
        [0] 没有手牌
       *[other] 你的 { $count } 张手牌：{ $cards }
    }
alt-raised = 已提起：{ $cards }
alt-coins-chart = 金币从 { $start }的 { $first } 到 { $end }的 { $last }；最低 { $low }，最高 { $high }
alt-chances = 第 { $move } 手（共 { $moves } 手）的胜率：地主 { $landlord }%，农民 { $peasants }%
