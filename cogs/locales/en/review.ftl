## Review

review-title = **Review**, with all hands open
review-wild = wild rank **{ $rank }**
review-head-start = the peasant wins with { $count } left
review-aside = set aside: { $cards }
review-start = ▶️ Moves 0 to { $at } were the bidding. **{ $name }** leads
review-move = ▶️ Move { $at } of { $moves }: **{ $name }** · { $move }
review-out = no cards left
review-chances =
    Chance to win: landlord { $landlord }%, { $count ->
        [1] peasant
       *[other] peasants
    } { $peasants }%
review-better = Move { $move }, { $name }: **{ $better }** was better than { $played } (+{ $points }% chance to win).
review-sure = Move { $move }, { $name }: { $played } risked the game. **{ $better }** wins however the unseen cards lie.
review-safe = Move { $move }, { $name }: { $played } risked the game. **{ $better }** leaves a way to win however the unseen cards lie.
review-explained = { $mark } { $why }
review-why-goes-out = It ends the game at once.
review-why-partner-goes-out = Passing leaves the lead to partner { $name }, who has one card left.
review-why-runs-out = No opponent can beat it, and the rest goes out in one play.
review-why-blocks =
    It gives { $name }, with { $count ->
        [1] one card
       *[other] { $count } cards
    } left, less chance to go out.
review-why-feeds-partner =
    It gives partner { $name }, with { $count ->
        [1] one card
       *[other] { $count } cards
    } left, more chance to go out.
review-why-partner-leads = It leaves the play of partner { $name } standing, and costs no cards.
review-why-keeps-bomb = It keeps a bomb in hand for later.
review-why-keeps-lead = No opponent can beat it, so it holds the lead.
review-why-needs-a-bomb = Only a bomb can take the lead from it.
review-why-contests = It makes { $name } fight for the lead.
review-why-covers = It takes over from partner { $name }, so an opponent needs more to win the lead.
review-why-keeps-chain = It does not break up the { $kind }.
review-why-fewer-turns = It keeps the hand's sets together, so no turn is wasted.
review-why-keeps-high = It keeps the { $rank } for winning the lead later.
review-why-sheds-low = It gets rid of the { $rank }, which is hard to play later.
review-why-harder-to-beat = It is higher, so the opponents must spend more to beat it.
review-why-sheds-more =
    It gets rid of { $count ->
        [1] one more card
       *[other] { $count } more cards
    }.
review-why-keeps-card = It saves the { $rank } for later.
review-why-wins-more = It wins more of the deals that fit the play so far.
review-marked = ★ marks a move where another was clearly better, judged from what that player could see. Gains are in percentage points.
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
