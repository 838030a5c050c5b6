language-name = 繁體中文

## Commands

cmd-ddz = 在本頻道開一桌鬥地主
cmd-solo = 立即開局，對戰兩位電腦
cmd-stake-name = 底分
cmd-stake = 本桌底分，不填則為最低場
cmd-practice-name = 練習
cmd-practice = 練習場，不輸贏金幣
cmd-level-name = 難度
cmd-level = 電腦的水平，不填則為高手
cmd-leave = 離開牌桌；對局中離開將由託管打完
cmd-play = 輸入文字來出牌、不出或叫地主
cmd-cards-name = 牌
cmd-cards = 例如：對3、555帶9、3到7、王炸、不出
cmd-help = 怎麼開局，以及各條指令的用途
cmd-rules = 看圖學鬥地主
cmd-preferences = 設定你的語言、手牌位置和出牌提醒
cmd-language-name = 語言
cmd-own-language = 手牌面板和私密回覆的語言
cmd-panel-name = 面板
cmd-panel = 手牌顯示在哪裡，從下一桌起生效
cmd-nudges-name = 提醒
cmd-nudges = 時間過半時提醒你出牌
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
button-call = 叫地主
button-no-call = 不叫
button-rob = 搶地主 ×2
button-no-rob = 不搶
button-double = 加倍 ×2
button-no-double = 不加倍
button-pass = 不出
button-hint = 提示
button-play = 出牌 { $cards }
button-auto = 託管
button-take-over = 取消託管
button-so-far = 出牌記錄
button-back = ◀ 上一頁
button-next = 下一頁 ▶
menu-plays = 選擇要出的牌
menu-cards = 或者自己一張張選
menu-phrases = 快速聊天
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
board-title = **歡樂鬥地主** · 底分 { $base }
board-title-practice = **歡樂鬥地主** · 練習場，不輸贏金幣
board-minimum = 入場需 { $minimum } 金幣
board-empty-seat = 空位
board-coins = { $coins } 金幣
board-ready = 已準備
board-ready-face-up = 已準備，明牌
board-commitment = 牌局雜湊：{ $hash }
board-multiplier = 倍數 **×{ $multiplier }**
board-task = 任務：最後一手出 **{ $kind }** ×{ $factor }
board-bottom = 底牌：**{ $cards }**
board-redealt = 無人叫地主，已重新發牌
board-you = { $name }（你）
board-cards = { $count } 張
board-few-cards = ⚠️ **只剩 { $count } 張**
board-auto = 託管中
board-face-up = 明牌：{ $cards }
board-deadline = ⏱️ { $seconds } 秒，{ $at }截止
did-call = 叫地主
did-no-call = 不叫
did-rob = 搶地主 ×2
did-no-rob = 不搶
did-double = 加倍 ×2
did-pass = 不出
did-play = **{ $cards }**（{ $kind }）
wait-lobby = 還差 { $count } 人
wait-ready = 等待大家在手牌面板上點「開始遊戲」
wait-deal = 發牌中
wait-call = 輪到 **{ $name }** 叫地主
wait-rob = 輪到 **{ $name }** 搶地主
wait-double = 等待大家選擇是否加倍
wait-play = 輪到 **{ $name }** 出牌

## The panel

panel-hand = 你的手牌：**{ $cards }**
panel-partner = 隊友 { $name }
panel-counter = 記牌器：{ $cards }
panel-auto = 🤖 託管中。任意出牌即可取消託管。
panel-left = 你已離開這一桌。
panel-you-win = 🎉 你贏了！
panel-you-lose = 你輸了
prompt-ready = ▶️ **請點「開始遊戲」**。明牌開始會向所有人亮出手牌
prompt-call = ▶️ **輪到你了**，叫地主嗎？
prompt-rob = ▶️ **輪到你了**，搶地主嗎？
prompt-double = ▶️ **請選擇**，要加倍嗎？
prompt-lead = ▶️ **輪到你先出**，選牌，或用 `/play` 輸入
prompt-answer = ▶️ **輪到你了**，{ $name } 出了 { $move }
prompt-cannot-beat = ▶️ **輪到你了**，要不起 { $name } 的 { $move }
played = ✅ { $cards }

## The end of a table

result-landlord-wins = 地主勝利
result-peasants-win = 農民勝利
result-went-out = { $name } 最後一手：{ $move }
result-base = 底分 **{ $base }**
result-multiplier = 總倍數 **×{ $multiplier }**
result-doubled = { $name } 加倍 ×2
result-balance = 餘額 { $balance }
result-left = 剩牌 { $cards }
result-all-in = 應付 { $stake }，金幣不足，實付 { $paid }。
result-capped = 已達每日贏電腦的上限，{ $coins } 金幣未發放。
result-practice = 練習場只計分，金幣沒有變動。
result-seed = 牌局種子：{ $seed }
closed-cancelled = 這一桌已解散。
closed-expired = 等待超時，人數不夠，這一桌已關閉。
closed-idle = 連續三次發牌都無人操作，這一桌已關閉。
closed-unreachable = 訊息一直無法送達，這一桌已關閉。
closed-admin = 管理員關閉了這一桌。
closed-fault = 抱歉，機器人出了故障，這一桌已中止。
closed-no-coins = 金幣沒有變動。用 `/ddz` 可以再開一桌。

## Notices

ping-full = 人齊了！請在手牌面板上點 **開始遊戲**。
ping-panel = { $who } [打開你的手牌面板]({ $link })
ping-my-hand = { $who } 請點[牌桌]({ $link })上的 **我的手牌**。
ping-dms-closed = { $who } 無法給你發私訊。點[牌桌]({ $link })上的 **我的手牌** 就能在這裡玩，只有你自己看得到。
nudge = ⏰ 輪到你了，還剩 { $seconds } 秒。[回到牌局]({ $link })
opened = 牌桌已開好：{ $link }
rematch-seated = 你已入座。[牌桌]({ $link })坐滿後會發來新的手牌面板。
relief-given = 你的金幣不足，已發放救濟金 { $coins }。
left-table = 你已離開牌桌。
left-game = 託管會替你打完這一局，輸贏照算。本局結束後才能去別的牌桌；任意出牌即可回來。
preferences =
    {""}**你的設定**
    語言：{ $language }
    手牌面板：{ $panel }
    出牌提醒：{ $nudges }
    -# 要修改，請使用 `/preferences` 並填寫對應選項。

## Refusals

refused-not-now = 現在還不能這樣操作。
refused-not-your-turn = 還沒輪到你。
refused-not-in-hand = 你的手牌裡沒有 **{ $cards }**。
refused-not-a-play = **{ $cards }** 不符合牌型。用 `/rules` 檢視所有牌型。
refused-does-not-beat = **{ $cards }** 管不上 **{ $over }**。需要牌型、張數相同且更大的牌，或者炸彈。
refused-must-lead = 這一輪由你先出，不能不出。
refused-already-chosen = 你已經選過了。
refused-ended = 這一桌已經結束。用 `/ddz` 可以再開一桌。
refused-stale = 這個操作已過期，牌局已經往下進行了。
refused-full = 這一桌已滿。用 `/ddz` 可以另開一桌。
refused-already-here = 你已經在這一桌了。
refused-seated-elsewhere = 你已經在一張牌桌上了。用 `/leave` 可以離開。
refused-seated-there = 你已經在[一張牌桌]({ $link })上了。發牌前可用 `/leave` 離開；發牌後座位會保留到本局結束。
refused-not-seated = 你不在這一桌。
refused-not-host = 只有房主才能解散牌桌。你可以點「離開」。
refused-started = 遊戲已經開始。用 `/leave` 可以交給託管。
refused-already-ready = 你已經準備好了。
refused-too-poor = 這一桌需要 { $minimum } 金幣，你只有 { $balance }。試試 `/daily`、更低的場次或練習場。
refused-no-such-stake = 本伺服器的底分有：{ $stakes }。
refused-bot-full = 牌桌已全部坐滿，請過幾分鐘再試。
refused-storage = 機器人暫時無法儲存資料，這次操作沒有生效。不會有任何損失，請稍後再試。
refused-fault = 抱歉，機器人出了故障，這一桌已中止。金幣沒有變動。
refused-error = 抱歉，我們這邊出錯了，請再試一次。
refused-flood = 操作太頻繁了，請稍後再試。
refused-old-command = 這條指令已更新，請重新啟動 Discord 後再試。
refused-needs-server = 請在伺服器裡使用。
refused-channel = 本伺服器只能在 { $channels } 開桌。
refused-channel-gone = 那一局所在的頻道已不存在。請用 `/ddz` 在別的頻道開桌。
refused-permissions = 我在本頻道還缺少這些權限：**{ $permissions }**。請讓管理員開啟。
refused-not-your-game = 只有這一局的玩家才能再來一局。用 `/ddz` 可以自己開一桌。
refused-no-table = 你在這裡沒有牌桌。在伺服器裡用 `/ddz` 開桌，或用 `/solo` 立即開局。
refused-not-dealt = 還沒有發牌。
permission-view-channel = 檢視頻道
permission-send-messages = 傳送訊息
permission-send-messages-in-threads = 在討論串中傳送訊息
permission-attach-files = 附加檔案
permission-embed-links = 嵌入連結
misread-unknown = 看不懂「{ $text }」，所以沒有出牌。可以這樣輸入：`對3`、`555帶9`、`3到7`、`王炸`、`不出`。
misread-empty = 沒有看到牌。可以這樣輸入：`對3`、`555帶9`、`3到7`、`王炸`、`不出`。
misread-x-or-one = 「{ $text }」在不同軟體裡代表不同的牌。十請輸入 `10` 或 `T`，尖請輸入 `A`，王請輸入 `小王` 或 `大王`。
misread-which-joker = 是哪張王？請輸入 `小王` 或 `大王`。
misread-too-many = 一副牌裡沒有這麼多張 { $text }。
misread-too-long = 太長了，不像是一手牌。

## Help and rules

help =
    ## 歡樂鬥地主
    {""}**開局**
    `/ddz` 開一桌，再來兩人點 **加入**，也可以加入電腦。
    `/solo` 立即開局，對戰兩位電腦。
    手牌會私訊發給你。關閉了私訊的話，點牌桌上的 **我的手牌**。
    輪到你時直接選牌，也可以在私訊裡或用 `/play` 輸入：`對3`、`555帶9`、`3到7`、`不出`。
    `/leave` 離開牌桌；對局中離開將由託管打完。
    {""}**金幣**
    `/daily` 領取每日金幣。`/balance`、`/leaderboard`、`/stats`、`/history` 檢視餘額、排行榜、戰績和對局記錄。
    {""}**其他**
    `/rules` 學習規則，`/preferences` 設定語言和提醒，`/privacy` 檢視或刪除你的資料。管理員可用 `/ddz-admin`。
    -# 金幣僅供娛樂，不能購買、兌現或轉讓。
rules-goal =
    ## 一分鐘學會鬥地主
    一位 **地主** 👑 對兩位 **農民** 🌾。先出完牌的一方獲勝，任何一位農民出完都算兩位農民贏。
    每人 17 張牌。地主再拿 3 張 **底牌**，並且先出。
    輪到你時，可以出更大的牌 **管上**，也可以 **不出**。連續兩家不出，就由最後出牌的人任意出牌。
    從小到大：**3 4 5 6 7 8 9 10 J Q K A 2**、小王、大王。出牌不分花色。
rules-basics =
    ## 單張、對子和三張
    要管上一手牌，必須 **牌型相同、張數相同，而且更大**。
    三張可以帶一張或一對，只比三張的大小：9 9 9 帶 3 大過 8 8 8 帶 A。
    大小王不是對子。
rules-chains =
    ## 順子、連對和飛機
    只有 **3 到 A** 能連起來，2 和王不行：順子至少五張，連對至少三對，三順至少兩組。
    {""}**飛機帶翅膀** 是三順的每一組各帶一張，或者各帶一對。
    長度相同才能比大小。
rules-bombs =
    ## 四帶二、炸彈和王炸
    四張相同的牌單獨出是 **炸彈**，能管上其他牌型和更小的炸彈。
    大小王一起出是 **王炸**，最大。
    每出一個炸彈或王炸，倍數翻一倍。
    四張也可以帶兩張或兩對，但這樣就不算炸彈了。
rules-bidding =
    ## 誰當地主？
    {""}**叫地主**：輪流選擇叫或不叫。都不叫就重新發牌；如果有人明牌，則由最先明牌的人當地主。
    {""}**搶地主**：有人叫了之後，沒說過「不叫」的人各有一次機會搶，每搶一次 ×2。有人搶過，叫地主的人最後還能搶一次。最後搶的人當地主。
    {""}**加倍**：三人同時選擇。農民加倍只算自己和地主之間的 ×2，地主加倍對兩家都算。
    {""}**明牌**：整局亮出手牌。發牌前 ×5，發牌中 ×4、×3、×2，地主出第一手牌前 ×2。只取最大的一個。
rules-coins =
    ## 結算
    每位農民和地主之間的輸贏是 **底分 × 倍數 × 加倍**。金幣不足時，有多少輸多少。
    明牌、搶地主、炸彈和王炸都會提高倍數，此外還有：
    - **底牌**：雙王 ×4；三同張、順子或同花 ×3；單王或對子 ×2。
    - **任務**：本局最後一手是指定的牌型，不論是誰出的，×2 到 ×5。
    - **春天** ×2：農民一張牌都沒出，或者地主只出了一手就輸了。
rules-typing =
    ## 輸入出牌與超時
    在私訊裡或用 `/play` 輸入，順序、大小寫和空格都無所謂。
    `對3` · `10 10 J J Q Q` · `三個5帶9` · `3到7` · `小王` · `王炸` · `不出` · `叫地主` · `不搶`
    超時會自動不叫、不出，或者打出最小的一張。連續超時兩次進入 **託管**，你再操作就會取消。
    中途離開，輸贏照算。
