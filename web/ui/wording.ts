export const words = {
  back: "Step back",
  forward: "Step forward",
  run: "Play the moves",
  pause: "Pause",
  position: "Moves made",
  previous: "Previous",
  next: "Next",
  smaller: "Smaller board",
  larger: "Larger board",
};
