"""The GPIO header: gpio-sim under the real gpiozero and lgpio."""

import time

from tests.appliance.machine import until
from tests.appliance.proof import NINE_PLAYERS, Proof


class Buttons(Proof):
    @classmethod
    def setUpClass(cls):
        """The header comes only now, as lgpio's polling slows an emulated guest."""
        super().setUpClass()
        cls.box.run(f"{cls.box.tools}/make-header; udevadm settle")
        cls.box.configure("[gpio]\nled = 13\nbuzzer = 12\nencoder = [20, 21]")
        cls.box.await_buttons()

    def setUp(self):
        super().setUp()
        self.new_game(*NINE_PLAYERS)

    def pin(self, number, *lengths):
        return int(self.box.run(f"python3 {self.box.tools}/bounce.py {number} {' '.join(map(str, lengths))}"))

    def test_a_bouncing_gpio_press_counts_once(self):
        self.assertIn("gpiochip1", self.box.doctor()["buttons"]["detail"])
        self.pin(5, 250, 300)
        self.expect(running=True)
        # A bounce that the host stretched into a real press is no test, so it is tried again.
        for _ in range(4):
            self.box.send("set players 9")
            if self.pin(6, *[1, 2] * 5, 250, *[2, 1] * 5, 500) < 15:
                break
        self.expect(players=8)
        self.pin(6, 250, 400)
        self.expect(players=7)

    def test_z_a_chattering_gpio_button_cannot_empty_the_tournament(self):
        self.box.send("start")
        self.pin(6, *[150, 200] * 40)
        self.expect_notice("Bust button seems faulty")
        self.assertGreaterEqual(self.box.status()["poker"]["players"], 4)

    def test_a_gpio_button_that_is_stuck_is_named_and_ignored(self):
        self.addCleanup(self.box.run, "echo pull-up >/run/header/sim_gpio6/pull")
        self.box.send("start")
        self.box.run("echo pull-down >/run/header/sim_gpio6/pull")
        self.expect_notice("Bust button is stuck")
        self.expect(players=8)

    def test_a_held_gpio_button_repeats_and_start_pause_opens_the_menu(self):
        before = self.box.status()["remaining"]
        self.pin(22, 1500, 300)
        self.assertGreaterEqual(self.box.status()["remaining"], before + 3 * 60)
        self.pin(5, 1500, 300)
        self.expect(screen="menu", running=False)

    def test_the_gpio_light_buzzer_and_knob(self):
        self.box.send("start")
        until("the light", lambda: self.box.run("cat /run/header/sim_gpio13/value") == "1")
        self.box.send("pause")
        until("the dark", lambda: self.box.run("cat /run/header/sim_gpio13/value") == "0")
        before = self.box.status()["remaining"]
        for pin, pull in ((20, "down"), (21, "down"), (20, "up"), (21, "up")):
            self.box.run(f"echo pull-{pull} >/run/header/sim_gpio{pin}/pull")
            time.sleep(0.05)
        self.expect(remaining=round(before + 60, 3))
        self.box.send("test-sound game-over")
        until("the buzzer", lambda: self.box.run("cat /run/header/sim_gpio12/value") == "1")
