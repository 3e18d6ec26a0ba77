"""Poker's help, a screen to a topic."""

TOPICS = {
    "Keys": (
        "Start/Pause (Space) runs and stops the clock. Hold it, or press Menu (M), for the menu.",
        "← and → go to the previous and next level. ↑ and ↓ add and remove a minute.",
        "Bust (B), Rebuy (R), Register (N) and Add-on (A) each count one.",
        "Undo (Z) takes back the last thing you did, as often as you like.",
    ),
    "Running a night": (
        "Say how many are playing, check the buy-in under Settings, and press Start.",
        "Press Bust each time a player goes out. The average stack follows by itself.",
        "Two tones mean one minute left. Three mean new blinds or a break.",
        "With one player left, the results show. Switch off whenever you like: nothing is lost.",
    ),
    "Blinds and breaks": (
        "Presets has three ready structures: Turbo, Standard and Deep.",
        "Structure lets you change any row, even while the clock runs, or build one for your night.",
        "Clock and breaks can start a break now, end one early, or make it wait for you.",
        "After the last level the blinds stay the same. Time never ends a game.",
    ),
    "Prizes": (
        "Buy-ins, rebuys and add-ons make the pool. Fees and bounties stay out of it.",
        "Under Prizes, choose how many are paid, or type the pool or each amount yourself.",
        "When the last players want to stop, More has Make a deal, with three ways to split.",
    ),
    "Names": (
        "Names are optional. Register them under Players; the box remembers them for next time.",
        "Bust always counts at once, and then asks who it was. You can say later, from the menu.",
        "On a keyboard, type the first letters of a name to find it in a list.",
        "Players has the finishing places, where you can put a name right or tie two players.",
    ),
    "Seats": (
        "Under More, Seats draws a seat for everyone and shows the draw on the TV.",
        "When a table is short, the TV says so. Press Menu: the move is already chosen for you.",
        "To keep tables even, the box must be told who went out.",
    ),
    "On the floor": (
        "Call the clock gives a player 25 seconds and then a final 5.",
        "Hand for hand stops the clock. Press ↓ after each hand to take two minutes off, and Start to go on.",
        "Both are under Clock and breaks.",
    ),
}
