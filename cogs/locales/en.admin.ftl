## Admin commands

cmd-admin = Run this server's card room
cmd-admin-settings = Show this server's settings
cmd-admin-language = Set the language of tables in this server's channels
cmd-server-language = Automatic follows the server's own language
cmd-admin-time-zone = Set the time zone in which days and weeks begin
option-zone-name = zone
option-zone = Type a city, such as Shanghai or New York
cmd-admin-channels = Choose the channels where tables may open
option-change-name = change
option-change = What to do with the list of channels
option-channel-name = channel
option-channel = This channel if left out
channels-add = Add a channel to the list
channels-remove = Take a channel off the list
channels-clear = Allow every channel
cmd-admin-timers = Set how many seconds each step allows
option-lobby-s-name = lobby
option-lobby-s = Seconds for a table to fill (30 to 1,800)
option-ready-s-name = ready
option-ready-s = Seconds to press Ready (5 to 120)
option-deal-step-s-name = deal
option-deal-step-s = Seconds for each step of the deal (1 to 15)
option-bid-s-name = bid
option-bid-s = Seconds to call or rob (5 to 120)
option-double-s-name = double
option-double-s = Seconds to choose whether to double (5 to 120)
option-play-s-name = play
option-play-s = Seconds for each play (10 to 300)
cmd-admin-stakes = Set the tables' base stakes and minimum balances
option-stakes-name = stakes
option-stakes = Up to 5 of base/minimum, such as: 10/200 50/2000 200/10000
cmd-admin-coins = Set starting coins, daily coins, relief and the computer cap
option-starting-coins-name = starting
option-starting-coins = Coins for a new player or season (1 to 1,000,000)
option-daily-coins-name = daily
option-daily-coins = Coins from /daily (0 to 1,000,000)
option-relief-coins-name = relief
option-relief-coins = Coins for a player who can afford no table (1 to 1,000,000)
option-reliefs-per-day-name = reliefs-a-day
option-reliefs-per-day = How often a day one player gets relief (0 to 10)
option-computer-cap-name = computer-cap
option-computer-cap = The most one player nets from computers in a day (0 to 1,000,000,000)
cmd-admin-rules = Turn tasks, the face-up variant, the card counter and hints on or off
option-tasks-name = tasks
option-tasks = Each deal has a task that multiplies the stake
option-reveal-before-deal-only-name = face-up-before-deal-only
option-reveal-before-deal-only = Players may go face up only before the deal
option-counter-name = counter
option-counter = Panels show which cards are still out
option-hints-name = hints
option-hints = Panels have a Hint button
cmd-admin-grant = Give a player coins
cmd-admin-take = Take coins from a player
cmd-admin-player = Whose coins
cmd-amount-name = coins
cmd-amount = How many (1 to 1,000,000,000)
cmd-admin-close = Close a table, with no coins moved
cmd-table-name = table
cmd-table = Pick it from the list; type a player's name to narrow it
cmd-admin-season = Start a new season: keep the board, and reset everyone's coins
cmd-admin-export = Download a whole leaderboard as CSV
cmd-admin-log = See what admins have changed

## Settings

settings-title = ## Card room settings
settings-saved = ✅ Saved. Tables that are already open keep the settings they began with.
settings-same = Nothing changed.
setting-line = { $name }: { $value }
setting-language = Language
setting-time-zone = Time zone
setting-channels = Channels
setting-lobby-s = Time to fill a table
setting-ready-s = Time to get ready
setting-deal-step-s = Each step of the deal
setting-bid-s = Time to call or rob
setting-double-s = Time to double
setting-play-s = Time to play
setting-stakes = Base/minimum
setting-starting-coins = Starting coins
setting-daily-coins = Daily coins
setting-relief-coins = Relief
setting-reliefs-per-day = Reliefs a day
setting-computer-cap = Daily cap on winnings from computers
setting-tasks = Tasks
setting-reveal-before-deal-only = Face up only before the deal
setting-counter = Card counter
setting-hints = Hints
value-seconds = { $seconds } s
value-any-channel = All

## What admins do

button-never-mind = Never mind
never-mind = Cancelled.
admin-granted = ✅ { $name } got **{ $coins }** coins, and now has { $balance }.
ask-take = Take **{ $coins }** coins from { $name }, who has { $balance }? Nobody goes below zero.
button-take = Take { $coins } coins
admin-taken = ✅ Took **{ $coins }** coins from { $name }, who now has { $balance }.
admin-take-waits = ⏳ { $name } is at a table, so the **{ $coins }** coins will be taken when they leave it or the game ends.
ask-close = Close the table of { $players } in { $channel }? Its game ends unfinished, and no coins move.
button-close = Close the table
admin-closed = ✅ The table is closed. No coins moved.
ask-season = End season { $number }? Its coins board is kept, and **everyone's balance goes back to { $coins }**. Stats and ratings stay. This can't be undone.
button-season = Start season { $number }
admin-season = ✅ Season { $number } has begun. `/leaderboard` keeps the last one's board.
admin-season-waits = Players at a table ({ $count }) cross over when their game ends.
admin-exported = Here is the whole board.
log-title = ## Admin log
log-empty = No admin has changed anything yet.
log-grant = Gave { $name } { $coins } coins
log-take = Took up to { $coins } coins from { $name }
log-close = Closed a table in { $channel }
log-season = Started season { $number }
button-newest = Newest
button-older = Older ▶
refused-not-admin = That needs the **Manage Server** permission.
refused-out-of-limits = { $name } must be from { $least } to { $most }. Nothing was changed.
refused-amount = The amount must be from 1 to { $most } coins.
refused-time-zone = I don't know that time zone. Type a city in English and pick from the list, such as `Asia/Shanghai`.
refused-too-many-channels = The list holds at most { $most } channels.
refused-not-listed = { $channel } is not on the list. Add the channels where tables may open, and all others are ruled out.
refused-stakes = Give 1 to { $count } tables as base/minimum, such as `10/200 50/2000`. Each has a different base, from 1 to { $base }, and a minimum from its base to { $minimum }.
refused-newcomers = New players would start with { $coins } coins, but the lowest table would need { $minimum }. Raise the starting coins or lower that minimum first.
refused-not-a-member = Only people who are in this server can hold coins.
refused-no-coins = { $name } has no coins on this server.
refused-no-such-table = This server has no such open table. It may have just ended.
refused-done-already = That has already been done, and was not done again.
refused-old-question = That question is out of date, so nothing was changed. Run the command again.
refused-file-too-large = That file is too large for Discord. Whoever hosts the bot can get the data for you.

## Privacy

cmd-privacy = See what is stored about you, download it or erase it
privacy =
    ## Your data
    For each server where you play, the bot stores:
    - your Discord id and display name
    - your coins, and each change to them
    - your finished games, stats, rating and ranks
    - what admins did to your coins, and what you did as an admin
    It also keeps your preferences, your app's language and the id of your DM channel; and while you sit at a table, the game and a link to your avatar. It stores none of your messages.
    People on a server can see your name, coins, rank and stats there. Whoever hosts the bot can read its database. A server's data is deleted { $days } days after the bot is removed from it.
button-export = Download my data
button-erase = Erase my data
privacy-exported = Here is your data, from every server.
ask-erase =
    Erase your name, coins, stats, ranks, history and preferences **on every server**? This can't be undone.
    Games stay in the other players' histories, without your name.
    So that erasing earns nothing, each server keeps your last balance and today's allowances under a scrambled id: if you come back, you get that balance or the starting coins, **whichever is less**.
button-erase-all = Erase everything
privacy-erased = ✅ Your data is erased. Messages that the bot has already sent stay in Discord.
refused-erase-seated = You're at a table, and its game has to be settled first. Use `/leave` before the deal or wait for the game to end, then try again.
