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
ping-dms-closed = { $who } I can't DM you, so press **My hand** on [the table]({ $link }) and play from here. Only you will see it.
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
