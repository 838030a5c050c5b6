language-name = English

## Commands

cmd-ddz = Open a Dou Dizhu table in this channel
cmd-solo = Play at once against two computer players
cmd-stake-name = stake
cmd-stake = The base stake; the server's lowest if left out
cmd-practice-name = practice
cmd-practice = A practice table, where no coins move
cmd-level-name = level
cmd-level = How strong the computer players are; Expert if left out
cmd-leave = Leave your table. In mid-game, auto-play finishes your hand
cmd-play = Play cards, pass or bid by typing
cmd-cards-name = cards
cmd-cards = Such as 33, 555+9, 3-7, rocket or pass
cmd-help = How to start, and what each command does
cmd-rules = Learn Dou Dizhu, with pictures
cmd-preferences = Your language, where your hand appears, and turn reminders
cmd-language-name = language
cmd-own-language = The language of your panel and private replies
cmd-panel-name = panel
cmd-panel = Where your hand appears, from your next table on
cmd-nudges-name = nudges
cmd-nudges = A reminder halfway through your turn
stake-choice = Base { $base } (you need { $minimum } coins)
language-automatic = Automatic
place-dm = In my DMs
place-channel = In the channel, only for me
switch-on = On
switch-off = Off
level-easy = Easy
level-normal = Normal
level-expert = Expert

## Controls

button-join = Join
button-leave = Leave
button-cancel = Cancel
button-add-computer = Add computer: { $level }
button-my-hand = My hand
button-rematch = Rematch
button-review = Review
button-ready = Ready
button-ready-face-up = Ready face up ×{ $factor }
button-reveal = Go face up ×{ $factor }
button-reveal-for-nothing = Go face up (stays ×{ $factor })
button-call = Call
button-no-call = Don't call
button-rob = Rob ×2
button-no-rob = Don't rob
button-double = Double ×2
button-no-double = Don't double
button-pass = Pass
button-hint = Hint
button-play = Play { $cards }
button-auto = Auto-play
button-take-over = Stop auto-play
button-so-far = Plays so far
button-back = ◀ Back
button-next = Next ▶
menu-plays = Choose a play
menu-cards = Or pick the cards yourself
menu-phrases = Say something
phrase-hurry = Hurry up, please!
phrase-well-played = Well played!
phrase-teamwork = Great teamwork!
phrase-thinking = Let me think…
phrase-oops = Oops, sorry!
phrase-stay = One more game!

## The table

joker-small = Black Joker
joker-big = Red Joker
computer-name = { $level } bot { $number }
seat-name = Seat { $number }
board-title = **Dou Dizhu** · base { $base }
board-title-practice = **Dou Dizhu** · practice, no coins move
board-minimum = { $minimum } coins to sit down
board-empty-seat = Empty seat
board-coins = { $coins } coins
board-ready = ready
board-ready-face-up = ready, face up
board-commitment = Deal hash: { $hash }
board-multiplier = multiplier **×{ $multiplier }**
board-task = Task: end on **{ $kind }** ×{ $factor }
board-bottom = Bottom cards: **{ $cards }**
board-redealt = Nobody called, so the cards were dealt again
board-you = { $name } (you)
board-cards = { $count } cards
board-few-cards =
    { $count ->
        [one] ⚠️ **last card**
       *[other] ⚠️ **{ $count } cards left**
    }
board-auto = auto-play
board-face-up = Face up: { $cards }
board-deadline = ⏱️ { $seconds } s, ends { $at }
did-call = called
did-no-call = didn't call
did-rob = robbed ×2
did-no-rob = didn't rob
did-double = doubled ×2
did-pass = passed
did-play = **{ $cards }** ({ $kind })
wait-lobby =
    { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
wait-ready = Waiting for everyone to press Ready on their panel
wait-deal = Dealing
wait-call = **{ $name }** to call
wait-rob = **{ $name }** to rob
wait-double = Waiting for everyone to choose whether to double
wait-play = **{ $name }** to play

## The panel

panel-hand = Your hand: **{ $cards }**
panel-partner = { $name } (your partner)
panel-counter = Still out: { $cards }
panel-auto = 🤖 Auto-play has your seat. Make any move to take it back.
panel-left = You left this table.
panel-you-win = 🎉 You win!
panel-you-lose = You lose
prompt-ready = ▶️ **Press Ready to start.** Face up shows your hand to everyone
prompt-call = ▶️ **Your turn.** Call to be the landlord? You take 3 more cards and play alone
prompt-rob = ▶️ **Your turn.** Rob, to be the landlord yourself? It doubles the stake
prompt-double = ▶️ **Your choice.** Double your stake?
prompt-lead = ▶️ **Your turn** to lead. Choose a play, or type it with `/play`
prompt-answer = ▶️ **Your turn.** { $name } played { $move }
prompt-cannot-beat = ▶️ **Your turn.** You can't beat { $move } from { $name }
played = ✅ { $cards }

## The end of a table

result-landlord-wins = The landlord wins
result-peasants-win = The peasants win
result-went-out = { $name } went out on { $move }
result-base = Base **{ $base }**
result-multiplier = Multiplier **×{ $multiplier }**
result-doubled = { $name } doubled ×2
result-balance = balance { $balance }
result-left = left with { $cards }
result-all-in = Owed { $stake }, but had only { $paid } to pay.
result-capped = The daily cap on winnings from computers kept back { $coins }.
result-practice = This was practice: those are points, and no coins moved.
result-seed = Deal seed: { $seed }
closed-cancelled = This table was cancelled.
closed-expired = This table closed because it didn't fill in time.
closed-idle = This table closed after three deals in which nobody acted.
closed-unreachable = This table closed because its messages could not be delivered.
closed-admin = A server admin closed this table.
closed-fault = Sorry, this table stopped because of a fault in the bot.
closed-no-coins = No coins moved. `/ddz` opens a new one.

## Notices

ping-full = The table is full. Press **Ready** on your panel.
ping-panel = { $who } [Open your panel]({ $link })
ping-my-hand = { $who } Press **My hand** on [the table]({ $link }).
ping-dms-closed = { $who } I can't DM you, so press **My hand** on [the table]({ $link }) and play from here. Only you will see it. If you open your DMs, send me any message there.
nudge = ⏰ Your turn: { $seconds } seconds left. [Go to the game]({ $link })
opened = Your table is open: { $link }
rematch-seated = You're seated for the rematch. Your new panel comes when [the table]({ $link }) fills.
relief-given = You were out of coins, so the house gave you { $coins }.
left-table = You left the table.
left-game = Auto-play will finish your hand, and you still win or pay. You can sit at another table when this game ends, or make a move to come back.
preferences =
    {""}**Your preferences**
    Language: { $language }
    Panel: { $panel }
    Nudges: { $nudges }
    -# To change one, run `/preferences` with its option.

## Refusals

refused-not-now = You can't do that at this point of the game.
refused-not-your-turn = It's not your turn.
refused-not-in-hand = **{ $cards }** is not in your hand.
refused-not-a-play = **{ $cards }** is not a play. `/rules` shows each kind.
refused-does-not-beat = **{ $cards }** doesn't beat **{ $over }**. You need the same kind and number of cards but higher, or a bomb.
refused-must-lead = You lead this round, so you can't pass.
refused-already-chosen = You have already chosen that.
refused-ended = That table has ended. `/ddz` opens a new one.
refused-stale = That control is out of date: the game has moved on.
refused-full = That table is full. `/ddz` opens another.
refused-already-here = You're already at this table.
refused-seated-elsewhere = You already have a seat at a table. `/leave` gives it up.
refused-seated-there = You're already at [a table]({ $link }). `/leave` frees you before the deal; after it, your seat is held until the game ends.
refused-not-seated = You're not at this table.
refused-not-host = Only the table's first player can cancel it. You can press Leave.
refused-started = The game has started. `/leave` hands your cards to auto-play.
refused-already-ready = You're already ready.
refused-too-poor = This table needs { $minimum } coins and you have { $balance }. Try `/daily`, a lower stake or a practice table.
refused-old-season = That table was opened last season, with last season's coins. `/ddz` opens a new one.
refused-no-such-stake = This server's stakes are { $stakes }.
refused-bot-full = The bot is full just now. Please try again in a few minutes.
refused-storage = The bot can't save anything just now, so that didn't happen. Nothing is lost; try again in a moment.
refused-fault = Sorry, this table stopped because of a fault in the bot. No coins moved.
refused-error = Sorry, that went wrong on our side. Please try again.
refused-flood = Slow down a little, then try again.
refused-old-command = That command has changed. Restart Discord and try again.
refused-needs-server = Use this in a server.
refused-channel = On this server, tables open in { $channels }.
refused-channel-gone = That game's channel is gone. `/ddz` opens a table in another.
refused-rematch-in-server = That game ended a while ago. Press Rematch in the server, or use `/ddz` there.
refused-permissions = I need these permissions in this channel first: **{ $permissions }**. A server admin can grant them.
refused-not-your-game = Rematch is for those who played this game. `/ddz` opens a table of your own.
refused-no-table = You're not at a table here. In a server, `/ddz` opens one and `/solo` starts at once.
refused-not-dealt = The cards haven't been dealt yet.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links
misread-unknown = I can't read “{ $text }” as cards, so nothing was played. Try `33`, `555+9`, `3-7`, `rocket` or `pass`.
misread-empty = I see no cards there. Try `33`, `555+9`, `3-7`, `rocket` or `pass`.
misread-x-or-one = “{ $text }” means different cards in different games. Type `10` or `T` for a ten, `A` for an ace, and `B` or `R` for the black or red joker.
misread-which-joker = Which joker? Type `B` for the black (small) one or `R` for the red (big) one.
misread-too-many = The deck doesn't have that many of { $text }.
misread-too-long = That is too long to be a play.

## Help and rules

help =
    ## Happy Dou Dizhu
    {""}**Play**
    `/ddz` opens a table. Two more press **Join**, or add computers.
    `/solo` starts at once against two computer players.
    Your hand comes by DM. With DMs closed, press **My hand** on the table.
    On your turn choose a play, or type it in the DM or with `/play`: `33`, `555+9`, `3-7`, `pass`.
    `/leave` leaves the table; in mid-game, auto-play finishes your hand.
    {""}**Coins**
    `/daily` gives free coins. `/balance`, `/leaderboard`, `/stats` and `/history` show how you are doing.
    {""}**More**
    `/rules` teaches the game. `/preferences` sets your language and reminders. `/privacy` shows or erases your data. Admins have `/ddz-admin`.
    -# Coins are for fun: they can't be bought, cashed out or handed over.
rules-goal =
    ## Dou Dizhu in a minute
    One **landlord** 👑 plays against two **peasants** 🌾. The first to empty their hand wins, and either peasant wins for both.
    Everyone gets 17 cards. The landlord also takes the 3 **bottom cards**, and leads.
    In turn, **beat** the last play or **pass**. After two passes, whoever played last leads anything they like.
    From low to high: **3 4 5 6 7 8 9 10 J Q K A 2**, black joker, red joker. Suits don't count in play.
rules-basics =
    ## Singles, pairs and trios
    To beat a play you need **the same kind, the same number of cards, and higher**.
    A trio may carry one card or one pair along. Only the trio counts: 9 9 9 + 3 beats 8 8 8 + A.
    The two jokers are not a pair.
rules-chains =
    ## Chains and airplanes
    Chains run within **3 to A**, with no 2 or joker: five or more singles, three or more pairs, or two or more trios.
    An **airplane** is a trio chain carrying one card for each trio, or one pair for each trio.
    Only a higher chain of the same length beats a chain.
rules-bombs =
    ## Fours, bombs and the rocket
    Four of a kind alone is a **bomb**: it beats every other kind, and any lower bomb.
    Both jokers are the **rocket**, which beats everything.
    Each bomb or rocket played doubles the stake.
    Four of a kind may instead carry two cards or two pairs, but then it is no bomb.
rules-bidding =
    ## Who is the landlord?
    {""}**Call:** in turn, call or decline. If nobody calls, the cards are dealt again, unless someone is face up: the first of them is then the landlord.
    {""}**Rob:** after a call, those who haven't declined get one chance to rob, ×2 each. If anyone did, the caller gets the last chance. The last to rob is the landlord.
    {""}**Double:** all choose at once. A peasant's ×2 counts between them and the landlord; the landlord's counts against both.
    {""}**Face up:** show your hand all game for ×5 before the deal, ×4, ×3 or ×2 during it, or ×2 as the landlord before your first play. Only the largest counts.
rules-coins =
    ## Coins
    Each peasant wins from the landlord, or pays, **base × multiplier × doubles**. Nobody pays more than they have.
    The multiplier grows with face up, each rob, each bomb or rocket, and:
    - **Bottom cards:** both jokers ×4; three of a kind, in a row or of one suit ×3; a joker or a pair ×2.
    - **Task:** the game ends on the announced kind of play, whoever makes it: ×2 to ×5.
    - **Spring** ×2: neither peasant played a card, or the landlord lost after only one play.
rules-typing =
    ## Typing, and the clock
    Type in the DM or with `/play`. Order, case and spaces don't matter.
    `33` · `10 10 J J Q Q` · `555+9` · `3-7` · `B` and `R` for the jokers · `rocket` · `pass` · `call` · `don't rob`
    When your time runs out you decline, pass, or lead your lowest card. After two timeouts in a row, **auto-play** takes your seat until you move again.
    If you leave in mid-game, you still win or pay.

## Coins

cmd-balance = Your coins on this server, and where they came from
cmd-daily = Collect today's free coins
button-daily = Collect { $coins } daily coins
balance-title = 🪙 You have **{ $coins }** coins
balance-latest = **Latest**
balance-reliefs = Relief left today: { $left } of { $most }, for when you have under { $minimum } coins
balance-cap = You can still win { $coins } from computers today
reason-start = Starting coins
reason-game = Game
reason-cap = Daily cap on winnings from computers
reason-daily = Daily coins
reason-relief = Relief
reason-grant = Granted by an admin
reason-take = Taken by an admin
reason-season = New season
reason-erase = Data erased
daily-given = 🎁 You collected **{ $coins }** coins.
daily-claimed = You have already collected today's coins.
daily-off = This server gives no daily coins.
daily-next = The next { $coins } come { $when }, at midnight ({ $zone }).

## Leaderboards

cmd-leaderboard = This server's best players, and your own rank
cmd-board-name = board
cmd-board = Which board; coins if left out
cmd-season-name = season
cmd-season = The number of a past season, for its final coins
menu-boards = Another board
button-my-rank = My rank
ranking-coins = Most coins
ranking-week = This week's winnings
ranking-rating = Skill rating
ranking-season = Season { $number }
ranking-ended = Final coins, { $date }
ranking-empty = Nobody is on this board yet.
ranking-absent = You are not on this board.
ranking-how-coins = `/ddz`, `/solo` or `/daily` puts you on it.
ranking-how-week = Play a game for coins to get on it. It starts afresh each Monday.
ranking-how-rating = Ratings come from games for coins among three people.
ranking-footer = Page { $page }/{ $pages } · players: { $total }
refused-no-such-season = Season { $number } has no final board: this server is in season { $current }.
refused-season-board = A past season keeps only its coins board.

## Stats and history

cmd-stats = Games, wins, bombs and coins over time
cmd-player-name = player
cmd-stats-player = Whose stats; yours if left out
cmd-history = Your past games, each of which opens in Review
stats =
    ## { $name }
    🪙 **{ $coins }** coins · rating { $rating }
    Wins: { $all }
    👑 As landlord: { $landlord }
    🌾 As peasant: { $peasant }
    💣 Bombs: **{ $bombs }** · 🌸 Springs: **{ $springs }**
    Best multiplier in a win: { $multiplier }
    Streak: { $streak } · best: { $best }
    -# Practice games don't count.
stats-record =
    { $games ->
        [one] **{ $wins }** of 1 game ({ $percent }%)
       *[other] **{ $wins }** of { $games } games ({ $percent }%)
    }
stats-won-in-a-row = **{ $count }** won
stats-lost-in-a-row = **{ $count }** lost
stats-nothing = { $name } hasn't played on this server yet. `/ddz` opens a table.
history-title = ## Your games
history-empty = You haven't finished a game on this server yet. `/ddz` opens a table and `/solo` starts at once.
history-won = { $role }, won
history-lost = { $role }, lost
history-with = with { $first } and { $second }
history-footer = Page { $page }/{ $pages } · games: { $total }
menu-history = Review a game
someone-erased = Former player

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
    So that erasing earns nothing, each server keeps your last balance, today's allowances and any losing week or low rating under a scrambled id: if you come back, you get that balance or the starting coins, **whichever is less**.
button-erase-all = Erase everything
privacy-erased = ✅ Your data is erased. Messages that the bot has already sent stay in Discord.
refused-erase-seated = You're at a table, and its game has to be settled first. Use `/leave` before the deal or wait for the game to end, then try again.

## Review

review-title = **Review**, with all hands open
review-start = ▶️ Move 0 of { $moves }: **{ $name }** leads
review-move = ▶️ Move { $at } of { $moves }: **{ $name }** · { $move }
review-out = no cards left
review-chances = Chance to win: landlord { $landlord }%, peasants { $peasants }%
review-better = Move { $move }, { $name }: **{ $better }** was better than { $played } (+{ $points }%)
review-marked = Judged from what that player could see.
review-none-marked = The Expert computer found no clearly better move in this game.
review-no-chart = The computer's analysis isn't available just now, so there is no chart and no marked moves.
review-button-first = « First
review-button-back = ‹ Back
review-button-next = Next ›
review-button-last = Last »
review-button-marked = Next ★
review-download = Download
review-record = The game's record. `ddz replay { $file }` shows it as text, and checks that the deal was fair.
review-no-game = That game isn't on record here.

## The demo

demo-visitor = Guest
demo-channel = demo
demo-topic = Press { button-ready } to play. New to the game? Type /rules
demo-open =
    The demo is ready. Open this page and press { button-ready }:

        { $url }

    Nothing leaves this computer. Ctrl-C stops it.
demo-stopped = The demo has stopped, and its database is removed.

## Kinds of play

kind-single = Single
kind-pair = Pair
kind-trio = Trio
kind-trio-single = Trio with single
kind-trio-pair = Trio with pair
kind-straight = Straight
kind-pair-chain = Pair chain
kind-trio-chain = Trio chain
kind-airplane-singles = Airplane with singles
kind-airplane-pairs = Airplane with pairs
kind-four-two = Four with two
kind-four-two-pairs = Four with two pairs
kind-bomb = Bomb
kind-rocket = Rocket

## What makes the bottom cards special

bonus-both-jokers = Both jokers
bonus-trio = Three of a kind
bonus-row = Three in a row
bonus-one-suit = One suit
bonus-joker = One joker
bonus-pair = Pair

## Roles, and the parts of the multiplier

role-landlord = Landlord
role-peasant = Peasant
part-reveal = Face up
part-robs = Robs
part-bottom = Bottom
part-bombs = Bombs
part-task = Task
part-spring = Spring

## A joker's corner: one character above a jester's cap, or two, one above the other

pic-joker-B = B
pic-joker-R = R

## The table

pic-title = Happy Dou Dizhu
pic-seat = Seat { $number }
pic-empty-seat = Empty seat
pic-lobby = Waiting for { $empty } more
pic-get-ready = Get ready
pic-ready = Ready
pic-face-up = Face up ×5
pic-auto = Auto
pic-base = Base { $base }
pic-millions = { $millions }M
pic-practice = Practice
pic-phase-deal = Dealing
pic-phase-call = Calling
pic-phase-rob = Robbing
pic-phase-double = Doubling
pic-phase-play = Playing
pic-phase-over = Game over
pic-phase-redeal = Dealing again
pic-said-call = Call!
pic-said-no-call = No call
pic-said-rob = Rob!
pic-said-no-rob = No rob
pic-said-double = Doubled
pic-said-no-double = No double
pic-said-pass = Pass
pic-to-beat = To beat: { $kind }
pic-bottom = Bottom cards
pic-task = Task: end the game on
pic-no-task = No task
pic-multiplier = Multiplier
pic-no-cards = No cards in hand

## The result

pic-landlord-wins = Landlord wins
pic-peasants-win = Peasants win
pic-spring = Spring
pic-anti-spring = Spring
pic-won = Won
pic-lost = Lost
pic-shortfall = Loser ran out
pic-doubles = Doubles
pic-final-play = Out on: { $kind }

## Boards and charts

pic-player = Player
pic-you = You
pic-board-empty = Nobody here yet
pic-coins-title = Coins over time
pic-no-games = No games yet
pic-date = { $month }/{ $day }
pic-chances-title = Chance to win
pic-peasants = Peasants
pic-move = Move { $move }
pic-marked = Better play missed

## Alt text

alt-sentence = { $text }.
alt-item = { $name }: { $text }
alt-comma = { ", " }
alt-joker-B = small joker
alt-joker-R = big joker
alt-turn = { $name } to move
alt-seconds = { $seconds } seconds
alt-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
alt-coins = { $coins } coins
alt-played = played { $kind } { $cards }
alt-to-beat = to beat: { $kind } { $cards }
alt-task = Task: end on { $task }
alt-says = { $name } says “{ $text }”
alt-hand =
    { $count ->
        [0] No cards in hand
        [one] Your last card: { $cards }
       *[other] Your { $count } cards: { $cards }
    }
alt-raised = Raised: { $cards }
alt-coins-chart = Coins went from { $first } on { $start } to { $last } on { $end }; lowest { $low }, highest { $high }
alt-chances = Chance to win at move { $move } of { $moves }: landlord { $landlord }%, peasants { $peasants }%
