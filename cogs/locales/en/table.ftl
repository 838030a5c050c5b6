## Commands

cmd-ddz = Open a Dou Dizhu table in this channel
cmd-solo = Play at once against computer players
cmd-stake-name = stake
cmd-stake = The base stake; the server's lowest if left out
cmd-practice-name = practice
cmd-practice = A practice table, where no coins move
cmd-level-name = level
cmd-level = How strong the computer players are; Expert if left out
cmd-leave = Leave your table. In mid-game, auto-play finishes your hand
cmd-help = How to start, and what each command does
cmd-rules = Learn Dou Dizhu, with pictures
cmd-preferences = Your language, where your hand appears, and turn reminders
cmd-language-name = language
cmd-own-language = The language of your panel and private replies
cmd-panel-name = panel
cmd-panel = Where your hand appears, from your next table on
cmd-nudges-name = nudges
cmd-nudges = A reminder halfway through your turn
cmd-invite-name = invite
cmd-invite = Mention the people to invite, such as @Ann @Bo
cmd-invite-only-name = invite-only
cmd-invite-only = Only those invited may sit down or queue
cmd-rotation-name = rotation
cmd-rotation = Who gives up a seat when someone is queued; the biggest loser if left out
cmd-thread-name = thread
cmd-thread = Open the table in a thread; the server's default if left out
cmd-auto-pass-name = auto-pass
cmd-auto-pass = Pass for you when you have no play
cmd-pictures-name = pictures
cmd-pictures = Turn this off for a panel in text only
rotation-loser = Biggest loser gives way
rotation-turns = Strict turns
rotation-fixed = Fixed seats
thread-name = Dou Dizhu with { $name }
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
button-bid-1 = Bid 1
button-bid-2 = Bid 2
button-bid-3 = Bid 3
button-no-call = Don't call
button-rob = Rob ×2
button-no-rob = Don't rob
button-double = Double ×2
button-super-double = Super double ×4
button-no-double = Don't double
button-pass = Pass
button-hint = Hint
button-play = Play { $cards }
button-auto = Auto-play
button-take-over = Stop auto-play
button-so-far = Plays so far
button-thinking = 💬 Hmm…
button-back = ◀ Back
button-next = Next ▶
menu-plays = Choose a play
menu-cards = Or pick the cards yourself
menu-phrases = Say something
menu-ranks = Or pick the ranks, and then how many
button-all-plays = ◀ All plays
button-queue = Queue
button-leave-queue = Leave the queue
button-rematch-face-up = Rematch face up ×{ $factor }
button-come-back = Come back
button-seed = Deal seed
button-options = Invite and options
button-invite-only = Make it invite-only
button-open-to-all = Open it to all
menu-invite = Invite people
menu-rotation = Who gives up a seat to the queue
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
board-title = **Dou Dizhu** · { $mode } · base { $base }
board-title-practice = **Dou Dizhu** · { $mode } · practice, no coins move
board-minimum = { $minimum } coins to sit down
board-empty-seat = Empty seat
board-coins = { $coins } coins
board-ready = ready
board-ready-face-up = ready, face up
board-commitment = Deal hash: { $hash }
board-multiplier = multiplier **×{ $multiplier }**
board-task = Task: end on **{ $kind }** ×{ $factor }
board-bottom = Bottom cards: **{ $cards }**
board-wild = Wild: **{ $rank }**
board-head-start = Head start: the peasant wins with **{ $count }** or fewer left
board-cap = Stake cap: { $cap }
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
board-next-commitment = Next deal's hash: { $hash }
board-invite-only = 🔒 Invite only
board-closes = closes { $at }
wait-rematch = Waiting for everyone to press Rematch
next-game = Next game ({ $mode }): { $seats }
tonight = Tonight: { $totals }
tonight-total = { $name } **{ $coins }** (won { $wins } of { $games })
queue = Queue ({ $rotation }): { $names }
and-more = and { $count } more
options-title = **Table options** · host { $host }
options-mode = Mode: { $mode }
options-rotation = When someone is queued: { $rotation }
options-open = Anyone may sit down or queue.
options-invited = Invited: { $who }
did-call = called
did-bid-1 = bid 1
did-bid-2 = bid 2
did-bid-3 = bid 3
did-no-call = didn't call
did-rob = robbed ×2
did-no-rob = didn't rob
did-super-double = super-doubled ×4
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
wait-bid = **{ $name }** to bid
wait-rob = **{ $name }** to rob
wait-double = Waiting for everyone to choose whether to double
wait-play = **{ $name }** to play

## The panel

panel-hand = Your hand: **{ $cards }**
panel-partner = { $name } (your partner)
panel-counter = Still out: { $cards }
panel-auto = 🤖 Auto-play has your seat. Make any move to take it back.
panel-left = You no longer have a seat at this table.
panel-you-win = 🎉 You win!
panel-you-lose = You lose
prompt-ready = ▶️ **Press Ready to start.** Face up shows your hand to everyone
prompt-call = ▶️ **Your turn.** Call to be the landlord?
prompt-ready-plain = ▶️ **Press Ready to start**
prompt-bid = ▶️ **Your turn.** Bid, to be the landlord? The bid multiplies the stake
prompt-which-play = ▶️ **Which play do you mean?**
prompt-rob = ▶️ **Your turn.** Rob, to be the landlord?
prompt-double = ▶️ **Your choice.** Double your stake?
prompt-lead = ▶️ **Your turn** to lead
panel-link = [Go to the table]({ $link })
in-queue = You are number { $place } in the queue. Your panel comes when you get a seat.
prompt-rematch = ▶️ **Another game?**
prompt-answer = ▶️ **Your turn.** { $name } played { $move }
prompt-cannot-beat = ▶️ **Your turn.** You can't beat { $move } from { $name }

## The end of a table

result-landlord-wins = The landlord wins
result-peasants-win =
    { $count ->
        [1] The peasant wins
       *[other] The peasants win
    }
result-base = Base { $base }
result-doubled = { $name } doubled ×{ $factor }
result-balance = balance { $balance }
result-left = left with { $cards }
result-all-in = { $name } owed { $stake }, but had only { $paid } to pay.
result-capped = A daily cap on winnings kept back { $coins } from { $name }.
result-aside = set aside: { $cards }
result-stake-capped = The stake was held to this server's cap of { $cap } for each peasant.
result-practice = This was practice: those are points, and no coins moved.
result-seed =
    Deal seed: `{ $seed }`
    Its SHA-256 hash was shown before the deal: `{ $hash }`
    `ddz replay` checks the cards against it, from the game's record.
closed-cancelled = This table was cancelled.
closed-expired = This table closed because it didn't fill in time.
summary-title =
    { $games ->
        [one] The evening: 1 game
       *[other] The evening: { $games } games
    }
summary-record = won { $wins } of { $games }
summary-last = Last game: { $result }
summary-game = Game { $number }
summary-unfinished = Its unfinished game moved no coins.
summary-again = This table has closed. `/ddz` opens a new one.
closed-not-ready = This table closed because nobody was ready in time.
closed-idle = This table closed after three deals in which nobody acted.
closed-unreachable = This table closed because its messages could not be delivered.
closed-admin = A server admin closed this table.
closed-fault = Sorry, this table stopped because of a fault in the bot.
closed-no-coins = No coins moved. `/ddz` opens a new one.

## Notices

ping-full = The table is full. Press **Ready** on your panel.
ping-panel = { $who } [Open your panel]({ $link })
ping-my-hand = { $who } Press **My hand** on [the table]({ $link }).
ping-dms-unheard = Moves made in DMs don't reach me just now, so play here. Nobody loses on time meanwhile.
ping-dms-closed = I can't DM you; if you open your DMs, send me any message there.
nudge = ⏰ Your turn: { $seconds } seconds left. [Go to the game]({ $link })
ping-seat = The next game is waiting for you. Get ready on your panel.
ping-invited = { $who } You're invited to [a game of Dou Dizhu]({ $link }).
ping-here = { $who } Your panel is in this channel, and only you can see it. **My hand** on [the table]({ $link }) brings it back.
nudge-ready = ⏰ The next game is waiting: { $seconds } seconds left to keep your seat. [Go to the game]({ $link })
table-closed = You closed the table.
opened = Your table is open: { $link }
rematch-seated = You're seated for the rematch. Your new panel comes when [the table]({ $link }) fills.
rematch-ready = You're ready for the next game at [your table]({ $link }).
gave-up-place = You gave up your place at [your last table]({ $link }).
left-table = You left the table.
left-game = Auto-play will finish your hand, and you still win or pay. You can sit at another table when this game ends, or make a move to come back.
preferences =
    {""}**Your preferences**
    Language: { $language }
    Panel: { $panel }
    Nudges: { $nudges }
    Pass when there is no play: { $passing }
    Pictures: { $pictures }
    -# To change one, run `/preferences` with its option.
