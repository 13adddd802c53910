export const words = {
  back: "Step back",
  forward: "Step forward",
  run: "Play the moves",
  pause: "Pause",
  position: "Moves made",
};
