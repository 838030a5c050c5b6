language-name = 繁體中文

## Commands

cmd-ddz = 在本頻道開一桌鬥地主
cmd-solo = 立即開局，對戰兩位電腦
cmd-stake-name = 底分
cmd-stake = 本桌底分，不填則為最低場
cmd-practice-name = 練習
cmd-practice = 練習場，不輸贏金幣
cmd-level-name = 難度
cmd-level = 電腦的程度，不填則為高手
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
button-reveal-for-nothing = 明牌（仍為 ×{ $factor }）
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
button-so-far = 出牌紀錄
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
closed-expired = 等待逾時，人數不夠，這一桌已關閉。
closed-idle = 連續三次發牌都無人操作，這一桌已關閉。
closed-unreachable = 訊息一直無法送達，這一桌已關閉。
closed-admin = 管理員關閉了這一桌。
closed-fault = 抱歉，機器人出了故障，這一桌已中止。
closed-no-coins = 金幣沒有變動。用 `/ddz` 可以再開一桌。

## Notices

ping-full = 人齊了！請在手牌面板上點 **開始遊戲**。
ping-panel = { $who } [打開你的手牌面板]({ $link })
ping-my-hand = { $who } 請點[牌桌]({ $link })上的 **我的手牌**。
ping-dms-closed = { $who } 無法給你發私訊。點[牌桌]({ $link })上的 **我的手牌** 就能在這裡玩，只有你自己看得到。開啟私訊後，隨便私訊我一句即可恢復。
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
refused-old-season = 這一桌是上個賽季開的，用的還是上個賽季的金幣。用 `/ddz` 可以另開一桌。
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
refused-rematch-in-server = 那一局已經結束一陣子了。請在伺服器裡點「再來一局」，或者用 `/ddz` 開桌。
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
    `/daily` 領取每日金幣。`/balance`、`/leaderboard`、`/stats`、`/history` 檢視餘額、排行榜、戰績和對局紀錄。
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
    - **底牌**：雙王 ×4；三條、順子或同花 ×3；單王或對子 ×2。
    - **任務**：本局最後一手是指定的牌型，不論是誰出的，×2 到 ×5。
    - **春天** ×2：農民一張牌都沒出，或者地主只出了一手就輸了。
rules-typing =
    ## 輸入出牌與逾時
    在私訊裡或用 `/play` 輸入，順序、大小寫和空格都無所謂。
    `對3` · `10 10 J J Q Q` · `三個5帶9` · `3到7` · `小王` · `王炸` · `不出` · `叫地主` · `不搶`
    逾時會自動不叫、不出，或者打出最小的一張。連續逾時兩次進入 **託管**，你再操作就會取消。
    中途離開，輸贏照算。

## Coins

cmd-balance = 查看你在本伺服器的金幣和收支明細
cmd-daily = 領取今天的免費金幣
button-daily = 領取每日 { $coins } 金幣
balance-title = 🪙 你有 **{ $coins }** 金幣
balance-latest = **最近收支**
balance-reliefs = 今日救濟金還可領 { $left }/{ $most } 次（金幣不足 { $minimum } 時發放）
balance-cap = 今天還可以從電腦那裡贏 { $coins } 金幣
reason-start = 初始金幣
reason-game = 牌局
reason-cap = 超過電腦對戰每日上限
reason-daily = 每日金幣
reason-relief = 救濟金
reason-grant = 管理員發放
reason-take = 管理員扣除
reason-season = 新賽季
reason-erase = 資料已刪除
daily-given = 🎁 領取了 **{ $coins }** 金幣。
daily-claimed = 今天的金幣已經領過了。
daily-off = 本伺服器不發放每日金幣。
daily-next = 下一筆 { $coins } 金幣在午夜（{ $zone }）發放：{ $when }。

## Leaderboards

cmd-leaderboard = 本伺服器的排行榜和你的名次
cmd-board-name = 榜單
cmd-board = 哪個榜單，不填則為金幣榜
cmd-season-name = 賽季
cmd-season = 過往賽季的編號，查看其最終金幣榜
menu-boards = 切換榜單
button-my-rank = 我的名次
ranking-coins = 金幣榜
ranking-week = 本週贏金榜
ranking-rating = 實力榜
ranking-season = 第 { $number } 賽季
ranking-ended = 最終金幣榜，{ $date }
ranking-empty = 這個榜單上還沒有人。
ranking-absent = 你不在這個榜單上。
ranking-how-coins = 用 `/ddz`、`/solo` 或 `/daily` 即可上榜。
ranking-how-week = 打一局金幣場即可上榜，每週一重新計算。
ranking-how-rating = 實力分只來自三位真人的金幣場牌局。
ranking-footer = 第 { $page }/{ $pages } 頁 · 共 { $total } 人
refused-no-such-season = 第 { $number } 賽季還沒有最終榜單：本伺服器現在是第 { $current } 賽季。
refused-season-board = 過往賽季只保留金幣榜。

## Stats and history

cmd-stats = 查看戰績和金幣走勢
cmd-player-name = 玩家
cmd-stats-player = 查看誰的戰績，不填則為自己
cmd-history = 你的牌局紀錄，每一局都可以復盤
stats =
    ## { $name }
    🪙 **{ $coins }** 金幣 · 實力分 { $rating }
    總戰績：{ $all }
    👑 當地主：{ $landlord }
    🌾 當農民：{ $peasant }
    💣 炸彈：**{ $bombs }** · 🌸 春天：**{ $springs }**
    獲勝最高倍數：{ $multiplier }
    目前：{ $streak } · 最高連勝：{ $best }
    -# 練習場不計入戰績。
stats-record = { $games } 局 **{ $wins }** 勝（{ $percent }%）
stats-won-in-a-row = **{ $count }** 連勝
stats-lost-in-a-row = **{ $count }** 連敗
stats-nothing = { $name } 還沒有在本伺服器玩過。用 `/ddz` 可以開一桌。
history-title = ## 你的牌局紀錄
history-empty = 你還沒有在本伺服器打完過一局。用 `/ddz` 開桌，或用 `/solo` 立即開局。
history-won = { $role }勝
history-lost = { $role }敗
history-with = 同桌：{ $first }、{ $second }
history-footer = 第 { $page }/{ $pages } 頁 · 共 { $total } 局
menu-history = 選一局復盤
someone-erased = 已刪除的玩家

## Admin commands

cmd-admin = 管理本伺服器的鬥地主
cmd-admin-settings = 查看本伺服器的設定
cmd-admin-language = 設定本伺服器牌桌的語言
cmd-server-language = 選「自動」則跟隨伺服器的語言
cmd-admin-time-zone = 設定時區，決定每天和每週從何時開始
option-zone-name = 時區
option-zone = 輸入城市的英文名稱，例如 Taipei
cmd-admin-channels = 設定可以開桌的頻道
option-change-name = 操作
option-change = 如何修改頻道清單
option-channel-name = 頻道
option-channel = 不填則為目前頻道
channels-add = 把頻道加入清單
channels-remove = 把頻道移出清單
channels-clear = 允許所有頻道
cmd-admin-timers = 設定各階段的秒數
option-lobby-s-name = 等人
option-lobby-s = 等待坐滿的秒數（30 到 1,800）
option-ready-s-name = 準備
option-ready-s = 準備的秒數（5 到 120）
option-deal-step-s-name = 發牌
option-deal-step-s = 每一步發牌的秒數（1 到 15）
option-bid-s-name = 叫搶
option-bid-s = 叫地主、搶地主的秒數（5 到 120）
option-double-s-name = 加倍
option-double-s = 選擇加倍的秒數（5 到 120）
option-play-s-name = 出牌
option-play-s = 每次出牌的秒數（10 到 300）
cmd-admin-stakes = 設定各場次的底分和入場金幣
option-stakes-name = 場次
option-stakes = 最多 5 組「底分/入場金幣」，例如：10/200 50/2000 200/10000
cmd-admin-coins = 設定初始金幣、每日金幣、救濟金和電腦對戰上限
option-starting-coins-name = 初始
option-starting-coins = 新玩家和新賽季的金幣（1 到 1,000,000）
option-daily-coins-name = 每日
option-daily-coins = /daily 發放的金幣（0 到 1,000,000）
option-relief-coins-name = 救濟金
option-relief-coins = 金幣不夠入場時發放的數額（1 到 1,000,000）
option-reliefs-per-day-name = 救濟次數
option-reliefs-per-day = 每人每天可領救濟金的次數（0 到 10）
option-computer-cap-name = 電腦上限
option-computer-cap = 每人每天最多從電腦淨贏的金幣（0 到 1,000,000,000）
cmd-admin-rules = 開關任務、明牌規則、記牌器和提示
option-tasks-name = 任務
option-tasks = 每局有一個可以翻倍的任務
option-reveal-before-deal-only-name = 僅限發牌前明牌
option-reveal-before-deal-only = 只能在發牌前明牌
option-counter-name = 記牌器
option-counter = 在面板上顯示還沒出的牌
option-hints-name = 提示
option-hints = 面板上有「提示」按鈕
cmd-admin-grant = 發放金幣給玩家
cmd-admin-take = 扣除玩家的金幣
cmd-admin-player = 哪位玩家
cmd-amount-name = 金幣
cmd-amount = 數額（1 到 1,000,000,000）
cmd-admin-close = 關閉一桌，金幣不變
cmd-table-name = 牌桌
cmd-table = 從清單中選擇，可輸入玩家名稱篩選
cmd-admin-season = 開始新賽季：保留榜單，重設所有人的金幣
cmd-admin-export = 把整個榜單匯出為 CSV
cmd-admin-log = 查看管理員的操作紀錄

## Settings

settings-title = ## 鬥地主設定
settings-saved = ✅ 已儲存。已經開的牌桌仍按原本的設定進行。
settings-same = 設定沒有變更。
setting-line = { $name }：{ $value }
setting-language = 語言
setting-time-zone = 時區
setting-channels = 可開桌的頻道
setting-lobby-s = 等人時間
setting-ready-s = 準備時間
setting-deal-step-s = 每步發牌時間
setting-bid-s = 叫搶地主時間
setting-double-s = 加倍時間
setting-play-s = 出牌時間
setting-stakes = 底分/入場金幣
setting-starting-coins = 初始金幣
setting-daily-coins = 每日金幣
setting-relief-coins = 救濟金
setting-reliefs-per-day = 每日救濟次數
setting-computer-cap = 電腦對戰每日贏金上限
setting-tasks = 任務
setting-reveal-before-deal-only = 僅限發牌前明牌
setting-counter = 記牌器
setting-hints = 提示
value-seconds = { $seconds } 秒
value-any-channel = 全部

## What admins do

button-never-mind = 取消
never-mind = 已取消。
admin-granted = ✅ 已發放 **{ $coins }** 金幣給 { $name }，現有 { $balance }。
ask-take = 確定扣除 { $name } 的 **{ $coins }** 金幣嗎？對方現有 { $balance }，最多扣到零。
button-take = 扣除 { $coins } 金幣
admin-taken = ✅ 已扣除 { $name } 的 **{ $coins }** 金幣，現有 { $balance }。
admin-take-waits = ⏳ { $name } 正在牌桌上，離桌或本局結束後會自動扣除 **{ $coins }** 金幣。
ask-close = 確定關閉 { $channel } 裡 { $players } 的牌桌嗎？牌局將作廢，金幣不變。
button-close = 關閉牌桌
admin-closed = ✅ 牌桌已關閉，金幣沒有變動。
ask-season = 確定結束第 { $number } 賽季嗎？金幣榜會封存，**所有人的金幣重設為 { $coins }**，戰績和實力分保留。此操作無法復原。
button-season = 開始第 { $number } 賽季
admin-season = ✅ 第 { $number } 賽季已開始。上賽季的榜單可在 `/leaderboard` 查看。
admin-season-waits = 還有 { $count } 位玩家在牌桌上，本局結束後再重設。
admin-exported = 完整榜單請見附件。
log-title = ## 管理紀錄
log-empty = 管理員還沒有做過任何變更。
log-grant = 發放 { $coins } 金幣給 { $name }
log-take = 扣除 { $name } 最多 { $coins } 金幣
log-close = 關閉了 { $channel } 的一桌
log-season = 開始第 { $number } 賽季
button-newest = 最新
button-older = 更早 ▶
refused-not-admin = 需要 **管理伺服器** 權限。
refused-out-of-limits = { $name }必須在 { $least } 到 { $most } 之間。沒有任何變更。
refused-amount = 數額必須在 1 到 { $most } 之間。
refused-time-zone = 無法辨識這個時區。請輸入城市的英文名稱並從清單中選擇，例如 `Asia/Taipei`。
refused-too-many-channels = 最多只能列出 { $most } 個頻道。
refused-not-listed = { $channel } 不在清單裡。把允許開桌的頻道加入清單後，其餘頻道就不能開桌了。
refused-stakes = 請按「底分/入場金幣」填寫 1 到 { $count } 組，例如 `10/200 50/2000`。底分不能重複，範圍是 1 到 { $base }；入場金幣不低於底分，最高 { $minimum }。
refused-newcomers = 這樣新玩家只有 { $coins } 金幣，而最低場需要 { $minimum }。請先提高初始金幣，或降低入場金幣。
refused-not-a-member = 只有本伺服器的真人成員才能持有金幣。
refused-no-coins = { $name } 在本伺服器沒有金幣。
refused-no-such-table = 本伺服器沒有這一桌，可能剛剛已經結束。
refused-done-already = 這個操作已經執行過了，不會重複執行。
refused-old-question = 這個確認已過期，沒有任何變更。請重新使用指令。
refused-file-too-large = 檔案太大，Discord 無法傳送。請聯絡機器人的架設者取得。

## Privacy

cmd-privacy = 查看、下載或刪除機器人儲存的你的資料
privacy =
    ## 你的資料
    在你玩過的每個伺服器，機器人會儲存：
    - 你的 Discord ID 和顯示名稱
    - 你的金幣和每一筆收支
    - 你打完的牌局、戰績、實力分和名次
    - 管理員對你金幣的操作，以及你身為管理員的操作
    此外還有你的偏好設定、應用程式語言和私訊頻道 ID；在牌桌上時，還有目前的牌局和你的頭像連結。你傳的訊息一律不儲存。
    同一伺服器的人可以看到你在那裡的名稱、金幣、名次和戰績。機器人的架設者可以讀取資料庫。機器人被移出伺服器 { $days } 天後，該伺服器的資料會被刪除。
button-export = 下載我的資料
button-erase = 刪除我的資料
privacy-exported = 這是你在所有伺服器的資料。
ask-erase =
    確定刪除你在**所有伺服器**的名稱、金幣、戰績、名次、牌局紀錄和偏好設定嗎？此操作無法復原。
    牌局仍會留在其他玩家的紀錄裡，但不再有你的名稱。
    為防止靠刪除資料獲利，每個伺服器會用一個雜湊後的編號保留你最後的餘額、今日額度，以及本週的虧損和偏低的實力分：如果你再來玩，會得到該餘額和初始金幣中**較少的一個**。
button-erase-all = 全部刪除
privacy-erased = ✅ 你的資料已刪除。機器人已經傳出的訊息仍會留在 Discord 裡。
refused-erase-seated = 你正在牌桌上，需要先結算這一局。發牌前可用 `/leave` 離開，或等本局結束後再試。

## Review

review-title = **復盤**，三家明牌
review-start = ▶️ 共 { $moves } 手，**{ $name }** 先出
review-move = ▶️ 第 { $at }/{ $moves } 手：**{ $name }** · { $move }
review-out = 已出完
review-chances = 勝率：地主 { $landlord }%，農民 { $peasants }%
review-better = 第 { $move } 手，{ $name }：**{ $better }** 比 { $played } 更好（勝率 +{ $points }%）
review-marked = 電腦只依據該玩家當時看得到的牌來判斷。
review-none-marked = 這一局電腦沒有找到明顯更好的出法。
review-no-chart = 電腦暫時無法分析，所以沒有勝率圖和標記。
review-button-first = « 開局
review-button-back = ‹ 上一手
review-button-next = 下一手 ›
review-button-last = 終局 »
review-button-marked = 下一個 ★
review-download = 下載牌譜
review-record = 這是本局的牌譜檔案。`ddz replay { $file }` 可以顯示完整過程，並驗證發牌是否公平。
review-no-game = 這裡沒有這一局的紀錄。

## The demo

demo-visitor = 訪客
demo-channel = 試玩
demo-topic = 按「{ button-ready }」開局。不會玩？輸入 /rules
demo-open =
    試玩已就緒。開啟這個網頁，然後按「{ button-ready }」：

        { $url }

    所有資料都只留在這台電腦上。按 Ctrl-C 結束。
demo-stopped = 試玩已結束，資料庫已刪除。

## Kinds of play

kind-single = 單張
kind-pair = 對子
kind-trio = 三張
kind-trio-single = 三帶一
kind-trio-pair = 三帶一對
kind-straight = 順子
kind-pair-chain = 連對
kind-trio-chain = 三順
kind-airplane-singles = 飛機帶單
kind-airplane-pairs = 飛機帶對
kind-four-two = 四帶二
kind-four-two-pairs = 四帶兩對
kind-bomb = 炸彈
kind-rocket = 王炸

## What makes the bottom cards special

bonus-both-jokers = 雙王
bonus-trio = 三條
bonus-row = 順子
bonus-one-suit = 同花
bonus-joker = 單王
bonus-pair = 對子

## Roles, and the parts of the multiplier

role-landlord = 地主
role-peasant = 農民
part-reveal = 明牌
part-robs = 搶地主
part-bottom = 底牌
part-bombs = 炸彈
part-task = 任務
part-spring = 春天

## A joker's corner: one character above a jester's cap, or two, one above the other

pic-joker-B = 小王
pic-joker-R = 大王

## The table

pic-title = 歡樂鬥地主
pic-seat = { $number }號位
pic-empty-seat = 空位
pic-lobby = 還差 { $empty } 人
pic-get-ready = 請準備
pic-ready = 已準備
pic-face-up = 明牌開始 ×5
pic-auto = 託管
pic-base = 底分 { $base }
pic-millions = { $myriads }萬
pic-practice = 練習場
pic-phase-deal = 發牌中
pic-phase-call = 叫地主
pic-phase-rob = 搶地主
pic-phase-double = 是否加倍
pic-phase-play = 出牌中
pic-phase-over = 本局結束
pic-phase-redeal = 重新發牌
pic-said-call = 叫地主
pic-said-no-call = 不叫
pic-said-rob = 搶地主
pic-said-no-rob = 不搶
pic-said-double = 加倍
pic-said-no-double = 不加倍
pic-said-pass = 不出
pic-to-beat = 目前最大：{ $kind }
pic-bottom = 底牌
pic-task = 任務：最後一手出
pic-no-task = 本局無任務
pic-multiplier = 倍數
pic-no-cards = 沒有手牌

## The result

pic-landlord-wins = 地主勝利
pic-peasants-win = 農民勝利
pic-spring = 春天
pic-anti-spring = 反春天
pic-won = 勝
pic-lost = 負
pic-shortfall = 輸家金幣不足
pic-doubles = 加倍
pic-final-play = 最後一手：{ $kind }

## Boards and charts

pic-player = 玩家
pic-you = 我
pic-board-empty = 暫無排名
pic-coins-title = 金幣走勢
pic-no-games = 還沒有對局
pic-date = { $month }月{ $day }日
pic-chances-title = 勝率
pic-peasants = 農民
pic-move = 第 { $move } 手
pic-marked = 有更好的出法

## Alt text

alt-sentence = { $text }。
alt-item = { $name }：{ $text }
alt-comma = ，
alt-joker-B = 小王
alt-joker-R = 大王
alt-turn = 輪到 { $name }
alt-seconds = 限時 { $seconds } 秒
alt-cards = 剩 { $count } 張
alt-coins = { $coins } 金幣
alt-played = 出了{ $kind } { $cards }
alt-to-beat = 目前最大：{ $kind } { $cards }
alt-task = 任務：最後一手出{ $task }
alt-says = { $name } 說：「{ $text }」
alt-hand =
    { $count ->
        [0] 沒有手牌
       *[other] 你的 { $count } 張手牌：{ $cards }
    }
alt-raised = 已提起：{ $cards }
alt-coins-chart = 金幣從 { $start }的 { $first } 到 { $end }的 { $last }；最低 { $low }，最高 { $high }
alt-chances = 第 { $move } 手（共 { $moves } 手）的勝率：地主 { $landlord }%，農民 { $peasants }%
