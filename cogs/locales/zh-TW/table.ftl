## Commands

cmd-ddz = 在本頻道開一桌鬥地主
cmd-solo = 馬上和電腦開一局
cmd-stake-name = 底分
cmd-stake = 本桌底分，不填則為最低場
cmd-practice-name = 練習
cmd-practice = 練習場，不輸贏金幣
cmd-level-name = 難度
cmd-level = 電腦的程度，不填則為高手
cmd-leave = 離開牌桌；對局中離開將由託管打完
cmd-help = 怎麼開局，以及各條指令的用途
cmd-rules = 看圖學鬥地主
cmd-preferences = 設定你的語言、手牌位置和出牌提醒
cmd-language-name = 語言
cmd-own-language = 手牌面板和私密回覆的語言
cmd-panel-name = 面板
cmd-panel = 手牌顯示在哪裡，從下一桌起生效
cmd-nudges-name = 提醒
cmd-nudges = 時間過半時提醒你出牌
cmd-invite-name = 邀請
cmd-invite = @ 你想邀請的人，可以多個
cmd-invite-only-name = 僅限受邀
cmd-invite-only = 只有受邀的人才能入座或排隊
cmd-rotation-name = 換人
cmd-rotation = 有人排隊時由誰讓座，不填則為輸家下
cmd-thread-name = 討論串
cmd-thread = 在討論串裡開桌，不填則按伺服器的設定
cmd-auto-pass-name = 自動不出
cmd-auto-pass = 要不起時自動替你不出
cmd-pictures-name = 圖片
cmd-pictures = 關閉後，手牌面板只顯示文字
rotation-loser = 輸家下
rotation-turns = 輪流下
rotation-fixed = 固定座位
thread-name = { $name }的鬥地主牌桌
stake-choice = 底分 { $base }（需 { $minimum } 金幣）
language-automatic = 自動
place-dm = 私訊
place-channel = 頻道內，僅自己可見
switch-on = 開
switch-off = 關
level-easy = 新手
level-normal = 普通
level-expert = 高手

## Controls

button-join = 加入
button-leave = 離開
button-cancel = 解散
button-add-computer = 加入電腦：{ $level }
button-my-hand = 我的手牌
button-rematch = 再來一局
button-review = 復盤
button-ready = 開始遊戲
button-ready-face-up = 明牌開始 ×{ $factor }
button-reveal = 明牌 ×{ $factor }
button-reveal-for-nothing = 明牌（仍為 ×{ $factor }）
button-call = 叫地主
button-bid-1 = 1分
button-bid-2 = 2分
button-bid-3 = 3分
button-no-call = 不叫
button-rob = 搶地主 ×2
button-no-rob = 不搶
button-double = 加倍 ×2
button-super-double = 超級加倍 ×4
button-no-double = 不加倍
button-pass = 不出
button-hint = 提示
button-play = 出牌 { $cards }
button-auto = 託管
button-take-over = 取消託管
button-so-far = 出牌紀錄
button-thinking = 💬 讓我想想
button-back = ◀ 上一頁
button-next = 下一頁 ▶
menu-plays = 選擇要出的牌
menu-cards = 或者自己一張張選
menu-phrases = 快速聊天
menu-ranks = 或者先選點數，再選張數
button-all-plays = ◀ 所有出法
button-queue = 排隊
button-leave-queue = 退出排隊
button-rematch-face-up = 明牌再來 ×{ $factor }
button-come-back = 回到牌桌
button-seed = 牌局種子
button-options = 邀請與設定
button-invite-only = 設為僅限受邀
button-open-to-all = 對所有人開放
menu-invite = 邀請牌友
menu-rotation = 有人排隊時由誰讓座
phrase-hurry = 快點吧，我等得花兒都謝了
phrase-well-played = 你的牌打得也太好了
phrase-teamwork = 配合得真好！
phrase-thinking = 讓我想想…
phrase-oops = 不好意思，打錯了
phrase-stay = 別走，再來一局！

## The table

joker-small = 小王
joker-big = 大王
computer-name = { $level }電腦{ $number }
seat-name = { $number }號位
board-title = **歡樂鬥地主** · { $mode } · 底分 { $base }
board-title-practice = **歡樂鬥地主** · { $mode } · 練習場，不輸贏金幣
board-minimum = 入場需 { $minimum } 金幣
board-empty-seat = 空位
board-coins = { $coins } 金幣
board-ready = 已準備
board-ready-face-up = 已準備，明牌
board-commitment = 牌局雜湊：{ $hash }
board-multiplier = 倍數 **×{ $multiplier }**
board-task = 任務：最後一手出 **{ $kind }** ×{ $factor }
board-bottom = 底牌：**{ $cards }**
board-wild = 癩子：**{ $rank }**
board-head-start = 讓牌：農民剩 **{ $count }** 張即獲勝
board-cap = 封頂：{ $cap }
board-redealt = 無人叫地主，已重新發牌
board-you = { $name }（你）
board-cards = { $count } 張
board-few-cards = ⚠️ **只剩 { $count } 張**
board-auto = 託管中
board-face-up = 明牌：{ $cards }
board-deadline = ⏱️ { $seconds } 秒，{ $at }截止
board-next-commitment = 下一局的牌局雜湊：{ $hash }
board-invite-only = 🔒 僅限受邀
board-closes = { $at }關閉
wait-rematch = 等待大家點「再來一局」
next-game = 下一局（{ $mode }）：{ $seats }
tonight = 今晚戰績：{ $totals }
tonight-total = { $name } **{ $coins }**（{ $games } 局 { $wins } 勝）
queue = 排隊（{ $rotation }）：{ $names }
and-more = 另有 { $count } 人
options-title = **牌桌設定** · 房主 { $host }
options-mode = 玩法：{ $mode }
options-rotation = 有人排隊時：{ $rotation }
options-open = 任何人都可以入座或排隊。
options-invited = 已邀請：{ $who }
did-call = 叫地主
did-bid-1 = 叫 1 分
did-bid-2 = 叫 2 分
did-bid-3 = 叫 3 分
did-no-call = 不叫
did-rob = 搶地主 ×2
did-no-rob = 不搶
did-super-double = 超級加倍 ×4
did-double = 加倍 ×2
did-pass = 不出
did-play = **{ $cards }**（{ $kind }）
wait-lobby = 還差 { $count } 人
wait-ready = 等待大家在手牌面板上點「開始遊戲」
wait-deal = 發牌中
wait-call = 輪到 **{ $name }** 叫地主
wait-bid = 輪到 **{ $name }** 叫分
wait-rob = 輪到 **{ $name }** 搶地主
wait-double = 等待大家選擇是否加倍
wait-play = 輪到 **{ $name }** 出牌

## The panel

panel-hand = 你的手牌：**{ $cards }**
panel-partner = 隊友 { $name }
panel-counter = 記牌器：{ $cards }
panel-auto = 🤖 託管中。任意出牌即可取消託管。
panel-left = 你已不在這一桌。
panel-you-win = 🎉 你贏了！
panel-you-lose = 你輸了
prompt-ready = ▶️ **請點「開始遊戲」**。明牌開始會向所有人亮出手牌
prompt-call = ▶️ **輪到你了**，叫地主嗎？
prompt-ready-plain = ▶️ **請點「開始遊戲」**
prompt-bid = ▶️ **輪到你了**，叫幾分？叫分就是倍數
prompt-which-play = ▶️ **要出哪一種？**
prompt-rob = ▶️ **輪到你了**，搶地主嗎？
prompt-double = ▶️ **請選擇**，要加倍嗎？
prompt-lead = ▶️ **輪到你先出**
panel-link = [前往牌桌]({ $link })
in-queue = 你排在第 { $place } 位，輪到你時會收到手牌面板。
prompt-rematch = ▶️ **再來一局？**
prompt-answer = ▶️ **輪到你了**，{ $name } 出了 { $move }
prompt-cannot-beat = ▶️ **輪到你了**，要不起 { $name } 的 { $move }

## The end of a table

result-landlord-wins = 地主勝利
result-peasants-win = 農民勝利
result-base = 底分 { $base }
result-doubled = { $name } 加倍 ×{ $factor }
result-balance = 餘額 { $balance }
result-left = 剩牌 { $cards }
result-all-in = { $name } 應付 { $stake }，金幣不足，實付 { $paid }。
result-capped = { $name } 已達每日贏取上限，{ $coins } 金幣未發放。
result-aside = 未發的牌：{ $cards }
result-stake-capped = 本局觸發封頂：每位農民最多輸贏 { $cap }。
result-practice = 練習場只計分，金幣沒有變動。
result-seed =
    牌局種子：`{ $seed }`
    發牌前公布的就是它的 SHA-256 雜湊：`{ $hash }`
    下載牌局記錄後，可用 `ddz replay` 核對發牌。
closed-cancelled = 這一桌已解散。
closed-expired = 等待逾時，人數不夠，這一桌已關閉。
summary-title = 今晚戰績：共 { $games } 局
summary-record = { $games } 局 { $wins } 勝
summary-last = 最後一局：{ $result }
summary-game = 第 { $number } 局
summary-unfinished = 沒打完的那一局不計輸贏。
summary-again = 這一桌已散場。用 `/ddz` 可以再開一桌。
closed-not-ready = 沒有人按時準備，這一桌已關閉。
closed-idle = 連續三次發牌都無人操作，這一桌已關閉。
closed-unreachable = 訊息一直無法送達，這一桌已關閉。
closed-admin = 管理員關閉了這一桌。
closed-fault = 抱歉，機器人出了故障，這一桌已中止。
closed-no-coins = 金幣沒有變動。用 `/ddz` 可以再開一桌。

## Notices

ping-full = 人齊了！請在手牌面板上點 **開始遊戲**。
ping-panel = { $who } [打開你的手牌面板]({ $link })
ping-my-hand = { $who } 請點[牌桌]({ $link })上的 **我的手牌**。
ping-dms-unheard = 我暫時收不到私訊裡的操作，請在這裡出牌。這段時間不會判任何人逾時。
ping-dms-closed = 無法傳私訊給你；開啟私訊後，隨便私訊我一句即可恢復。
nudge = ⏰ 輪到你了，還剩 { $seconds } 秒。[回到牌局]({ $link })
ping-seat = 下一局就等你了，請在手牌面板上準備。
ping-invited = { $who } 有人邀請你來[鬥地主]({ $link })。
ping-here = { $who } 你的手牌面板就在本頻道，只有你看得到。找不到時，點[牌桌]({ $link })上的 **我的手牌**。
nudge-ready = ⏰ 下一局就等你了，座位再保留 { $seconds } 秒。[回到牌局]({ $link })
table-closed = 你已解散牌桌。
opened = 牌桌已開好：{ $link }
rematch-seated = 你已入座。[牌桌]({ $link })坐滿後會發來新的手牌面板。
rematch-ready = 你已在[牌桌]({ $link })上準備好下一局。
gave-up-place = 你已讓出[上一桌]({ $link })的位置。
left-table = 你已離開牌桌。
left-game = 託管會替你打完這一局，輸贏照算。本局結束後才能去別的牌桌；任意出牌即可回來。
preferences =
    {""}**你的設定**
    語言：{ $language }
    手牌面板：{ $panel }
    出牌提醒：{ $nudges }
    要不起時自動不出：{ $passing }
    圖片：{ $pictures }
    -# 要修改，請使用 `/preferences` 並填寫對應選項。
