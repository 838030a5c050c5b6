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
ping-dms-closed = { $who } 无法给你发私信。点[牌桌]({ $link })上的 **我的手牌** 就能在这里玩，只有你自己看得到。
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
    - **底牌**：双王 ×4；三同张、顺子或同花 ×3；单王或对子 ×2。
    - **任务**：本局最后一手是指定的牌型，不论是谁出的，×2 到 ×5。
    - **春天** ×2：农民一张牌都没出，或者地主只出了一手就输了。
rules-typing =
    ## 输入出牌与超时
    在私信里或用 `/play` 输入，顺序、大小写和空格都无所谓。
    `对3` · `10 10 J J Q Q` · `三个5带9` · `3到7` · `小王` · `王炸` · `不出` · `叫地主` · `不抢`
    超时会自动不叫、不出，或者打出最小的一张。连续超时两次进入 **托管**，你再操作就会取消。
    中途离开，输赢照算。
