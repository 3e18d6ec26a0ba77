"""The proofs of scripts/test-appliance, on the card. The header slows the guest, so it comes last."""

from tests.appliance import prove_2_inputs, prove_3_sound, prove_3_wifi, prove_4_buttons
from tests.image.card import Card


class A_Inputs(prove_2_inputs.Inputs):
    kind = Card


class B_Sound(prove_3_sound.Sound):
    kind = Card


class C_Network(prove_3_wifi.Network):
    kind = Card
    radio_at_first = "disabled"


class D_Buttons(prove_4_buttons.Buttons):
    kind = Card
