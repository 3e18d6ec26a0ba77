"""Poker's help, a screen to a topic."""

from kiosk.core.pages import Topic
from kiosk.core.words import Text

TOPICS = {
    "keys": Topic(
        Text("Keys", context="on a keyboard"),
        (
            Text("Start/Pause (Space) runs and stops the clock. Hold it, or press Menu (M), for the menu."),
            Text("← and → go to the previous and next level. ↑ and ↓ add and remove a minute."),
            Text("Bust (B), Rebuy (R), Register (N) and Add-on (A) each count one."),
            Text("Undo (Z) takes back the last thing you did, as often as you like."),
        ),
    ),
    "night": Topic(
        Text("Running a night"),
        (
            Text("Say how many are playing, check the buy-in under Settings, and press Start."),
            Text("Press Bust each time a player goes out. The average stack follows by itself."),
            Text("Two tones mean one minute left. Three mean new blinds or a break."),
            Text("With one player left, the results show. Switch off whenever you like: nothing is lost."),
        ),
    ),
    "blinds": Topic(
        Text("Blinds and breaks"),
        (
            Text("Presets has ready structures: Turbo, Standard, Deep, and one that colours up early."),
            Text(
                "Structure lets you change any row, even while the clock runs, or build one for your night."
            ),
            Text("Clock and breaks can start a break now, end one early, or make it wait for you."),
            Text("After the last level the blinds stay the same. Time never ends a game."),
        ),
    ),
    "prizes": Topic(
        Text("Prizes"),
        (
            Text("Buy-ins, rebuys and add-ons make the pool. Fees and bounties stay out of it."),
            Text("Under Prizes, choose how many are paid, or type the pool or each amount yourself."),
            Text("When the last players want to stop, More has Make a deal, with three ways to split."),
        ),
    ),
    "names": Topic(
        Text("Names"),
        (
            Text("Names are optional. Register them under Players; the box remembers them for next time."),
            Text("Bust always counts at once, and then asks who it was. You can say later, from the menu."),
            Text("On a keyboard, type the first letters of a name to find it in a list."),
            Text("Players has the finishing places, where you can put a name right or tie two players."),
        ),
    ),
    "seats": Topic(
        Text("Seats"),
        (
            Text("Under More, Seats draws a seat for everyone and shows the draw on the TV."),
            Text("When a table is short, the TV says so. Press Menu: the move is already chosen for you."),
            Text("To keep tables even, the box must be told who went out."),
        ),
    ),
    "floor": Topic(
        Text("On the floor"),
        (
            Text("Call the clock gives a player 25 seconds and then a final 5."),
            Text(
                "Hand for hand stops the clock. Press ↓ after each hand to take two minutes off, "
                "and Start to go on."
            ),
            Text("Both are under Clock and breaks."),
        ),
    ),
}
