// Puts the time between a finger's taps in the test's hands, so that it is the same on any machine.
// The remote times taps by animations. Here they end at once, unless the finger is in a hurry.

const animate = Element.prototype.animate;

Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (window.finger.hurried) {
    animation.pause();
    window.finger.waits.push(animation);
  } else animation.finish();
  return animation;
};

window.finger = {
  hurried: false,
  waits: [],

  async wait(milliseconds) {
    for (const animation of this.waits) {
      if (animation.currentTime + milliseconds >= animation.effect.getTiming().duration) animation.finish();
      else animation.currentTime += milliseconds;
    }
  },

  async rest() {
    this.hurried = false;
    for (const animation of this.waits.splice(0)) animation.finish();
  },
};
