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
    為防止靠刪除資料獲利，每個伺服器會用一個雜湊後的編號保留你最後的餘額和今日額度：如果你再來玩，會得到該餘額和初始金幣中**較少的一個**。
button-erase-all = 全部刪除
privacy-erased = ✅ 你的資料已刪除。機器人已經傳出的訊息仍會留在 Discord 裡。
refused-erase-seated = 你正在牌桌上，需要先結算這一局。發牌前可用 `/leave` 離開，或等本局結束後再試。
