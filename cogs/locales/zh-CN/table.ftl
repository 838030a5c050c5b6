## Commands

cmd-ddz = 在本频道开一桌斗地主
cmd-solo = 马上和电脑开一局
cmd-stake-name = 底分
cmd-stake = 本桌底分，不填则为最低场
cmd-practice-name = 练习
cmd-practice = 练习场，不输赢金币
cmd-level-name = 难度
cmd-level = 电脑的水平，不填则为高手
cmd-leave = 离开牌桌；对局中离开将由托管打完
cmd-help = 怎么开局，以及各条指令的用途
cmd-rules = 看图学斗地主
cmd-preferences = 设置你的语言、手牌位置和出牌提醒
cmd-language-name = 语言
cmd-own-language = 手牌面板和私密回复的语言
cmd-panel-name = 面板
cmd-panel = 手牌显示在哪里，从下一桌起生效
cmd-nudges-name = 提醒
cmd-nudges = 时间过半时提醒你出牌
cmd-invite-name = 邀请
cmd-invite = @ 你想邀请的人，可以多个
cmd-invite-only-name = 仅限受邀
cmd-invite-only = 只有受邀的人才能入座或排队
cmd-rotation-name = 换人
cmd-rotation = 有人排队时由谁让座，不填则为输家下
cmd-thread-name = 子区
cmd-thread = 在子区里开桌，不填则按服务器的设置
cmd-auto-pass-name = 自动不出
cmd-auto-pass = 要不起时自动替你不出
cmd-pictures-name = 图片
cmd-pictures = 关闭后，手牌面板只显示文字
rotation-loser = 输家下
rotation-turns = 轮流下
rotation-fixed = 固定座位
thread-name = { $name }的斗地主牌桌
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
button-bid-1 = 1分
button-bid-2 = 2分
button-bid-3 = 3分
button-no-call = 不叫
button-rob = 抢地主 ×2
button-no-rob = 不抢
button-double = 加倍 ×2
button-super-double = 超级加倍 ×4
button-no-double = 不加倍
button-pass = 不出
button-hint = 提示
button-play = 出牌 { $cards }
button-auto = 托管
button-take-over = 取消托管
button-so-far = 出牌记录
button-thinking = 💬 让我想想
button-back = ◀ 上一页
button-next = 下一页 ▶
menu-plays = 选择要出的牌
menu-cards = 或者自己一张张选
menu-phrases = 快捷聊天
menu-ranks = 或者先选点数，再选张数
button-all-plays = ◀ 所有出法
button-queue = 排队
button-leave-queue = 退出排队
button-rematch-face-up = 明牌再来 ×{ $factor }
button-come-back = 回到牌桌
button-seed = 牌局种子
button-options = 邀请与设置
button-invite-only = 设为仅限受邀
button-open-to-all = 对所有人开放
menu-invite = 邀请牌友
menu-rotation = 有人排队时由谁让座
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
board-title = **欢乐斗地主** · { $mode } · 底分 { $base }
board-title-practice = **欢乐斗地主** · { $mode } · 练习场，不输赢金币
board-minimum = 入场需 { $minimum } 金币
board-empty-seat = 空位
board-coins = { $coins } 金币
board-ready = 已准备
board-ready-face-up = 已准备，明牌
board-commitment = 牌局哈希：{ $hash }
board-multiplier = 倍数 **×{ $multiplier }**
board-task = 任务：最后一手出 **{ $kind }** ×{ $factor }
board-bottom = 底牌：**{ $cards }**
board-wild = 癞子：**{ $rank }**
board-head-start = 让牌：农民剩 **{ $count }** 张即获胜
board-cap = 封顶：{ $cap }
board-redealt = 无人叫地主，已重新发牌
board-you = { $name }（你）
board-cards = { $count } 张
board-few-cards = ⚠️ **只剩 { $count } 张**
board-auto = 托管中
board-face-up = 明牌：{ $cards }
board-deadline = ⏱️ { $seconds } 秒，{ $at }截止
board-next-commitment = 下一局的牌局哈希：{ $hash }
board-invite-only = 🔒 仅限受邀
board-closes = { $at }关闭
wait-rematch = 等待大家点“再来一局”
next-game = 下一局（{ $mode }）：{ $seats }
tonight = 今晚战绩：{ $totals }
tonight-total = { $name } **{ $coins }**（{ $games } 局 { $wins } 胜）
queue = 排队（{ $rotation }）：{ $names }
and-more = 另有 { $count } 人
options-title = **牌桌设置** · 房主 { $host }
options-mode = 玩法：{ $mode }
options-rotation = 有人排队时：{ $rotation }
options-open = 任何人都可以入座或排队。
options-invited = 已邀请：{ $who }
did-call = 叫地主
did-bid-1 = 叫 1 分
did-bid-2 = 叫 2 分
did-bid-3 = 叫 3 分
did-no-call = 不叫
did-rob = 抢地主 ×2
did-no-rob = 不抢
did-super-double = 超级加倍 ×4
did-double = 加倍 ×2
did-pass = 不出
did-play = **{ $cards }**（{ $kind }）
wait-lobby = 还差 { $count } 人
wait-ready = 等待大家在手牌面板上点“开始游戏”
wait-deal = 发牌中
wait-call = 轮到 **{ $name }** 叫地主
wait-bid = 轮到 **{ $name }** 叫分
wait-rob = 轮到 **{ $name }** 抢地主
wait-double = 等待大家选择是否加倍
wait-play = 轮到 **{ $name }** 出牌

## The panel

panel-hand = 你的手牌：**{ $cards }**
panel-partner = 队友 { $name }
panel-counter = 记牌器：{ $cards }
panel-auto = 🤖 托管中。任意出牌即可取消托管。
panel-left = 你已不在这一桌。
panel-you-win = 🎉 你赢了！
panel-you-lose = 你输了
prompt-ready = ▶️ **请点“开始游戏”**。明牌开始会向所有人亮出手牌
prompt-call = ▶️ **轮到你了**，叫地主吗？
prompt-ready-plain = ▶️ **请点“开始游戏”**
prompt-bid = ▶️ **轮到你了**，叫几分？叫分就是倍数
prompt-which-play = ▶️ **要出哪一种？**
prompt-rob = ▶️ **轮到你了**，抢地主吗？
prompt-double = ▶️ **请选择**，要加倍吗？
prompt-lead = ▶️ **轮到你先出**
panel-link = [前往牌桌]({ $link })
in-queue = 你排在第 { $place } 位，轮到你时会收到手牌面板。
prompt-rematch = ▶️ **再来一局？**
prompt-answer = ▶️ **轮到你了**，{ $name } 出了 { $move }
prompt-cannot-beat = ▶️ **轮到你了**，要不起 { $name } 的 { $move }

## The end of a table

result-landlord-wins = 地主胜利
result-peasants-win = 农民胜利
result-base = 底分 { $base }
result-doubled = { $name } 加倍 ×{ $factor }
result-balance = 余额 { $balance }
result-left = 剩牌 { $cards }
result-all-in = { $name } 应付 { $stake }，金币不足，实付 { $paid }。
result-capped = { $name } 已达每日赢取上限，{ $coins } 金币未发放。
result-aside = 未发的牌：{ $cards }
result-stake-capped = 本局触发封顶：每位农民最多输赢 { $cap }。
result-practice = 练习场只计分，金币没有变动。
result-seed =
    牌局种子：`{ $seed }`
    发牌前公布的就是它的 SHA-256 哈希：`{ $hash }`
    下载牌局记录后，可用 `ddz replay` 核对发牌。
closed-cancelled = 这一桌已解散。
closed-expired = 等待超时，人数不够，这一桌已关闭。
summary-title = 今晚战绩：共 { $games } 局
summary-record = { $games } 局 { $wins } 胜
summary-last = 最后一局：{ $result }
summary-game = 第 { $number } 局
summary-unfinished = 没打完的那一局不计输赢。
summary-again = 这一桌已散场。用 `/ddz` 可以再开一桌。
closed-not-ready = 没有人按时准备，这一桌已关闭。
closed-idle = 连续三次发牌都无人操作，这一桌已关闭。
closed-unreachable = 消息一直无法送达，这一桌已关闭。
closed-admin = 管理员关闭了这一桌。
closed-fault = 抱歉，机器人出了故障，这一桌已中止。
closed-no-coins = 金币没有变动。用 `/ddz` 可以再开一桌。

## Notices

ping-full = 人齐了！请在手牌面板上点 **开始游戏**。
ping-panel = { $who } [打开你的手牌面板]({ $link })
ping-my-hand = { $who } 请点[牌桌]({ $link })上的 **我的手牌**。
ping-dms-unheard = 我暂时收不到私信里的操作，请在这里出牌。这段时间不会判任何人超时。
ping-dms-closed = 无法给你发私信；开启私信后，随便私信我一句即可恢复。
nudge = ⏰ 轮到你了，还剩 { $seconds } 秒。[回到牌局]({ $link })
ping-seat = 下一局就等你了，请在手牌面板上准备。
ping-invited = { $who } 有人邀请你来[斗地主]({ $link })。
ping-here = { $who } 你的手牌面板就在本频道，只有你看得到。找不到时，点[牌桌]({ $link })上的 **我的手牌**。
nudge-ready = ⏰ 下一局就等你了，座位再保留 { $seconds } 秒。[回到牌局]({ $link })
table-closed = 你已解散牌桌。
opened = 牌桌已开好：{ $link }
rematch-seated = 你已入座。[牌桌]({ $link })坐满后会发来新的手牌面板。
rematch-ready = 你已在[牌桌]({ $link })上准备好下一局。
gave-up-place = 你已让出[上一桌]({ $link })的位置。
left-table = 你已离开牌桌。
left-game = 托管会替你打完这一局，输赢照算。本局结束后才能去别的牌桌；任意出牌即可回来。
preferences =
    {""}**你的设置**
    语言：{ $language }
    手牌面板：{ $panel }
    出牌提醒：{ $nudges }
    要不起时自动不出：{ $passing }
    图片：{ $pictures }
    -# 要修改，请使用 `/preferences` 并填写对应选项。
