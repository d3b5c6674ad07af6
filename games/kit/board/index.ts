export type { Board, Details, Drawing, Gesture, Point, Scene, Spot } from '../board.ts';
export { drawingOf } from './mount.tsx';
export { type Beat, between, ease, paceOf, stretch, type Timing } from './pace.ts';
export { placeKey } from './places.ts';
export { seatColour, seatShape } from './seats.ts';
