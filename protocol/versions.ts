export const protocolVersion = 1;

export const gamelogFormat = 'matchyard-gamelog';

/** Rises only when a reader of the previous format would misread the new one. New fields do not raise it. */
export const gamelogVersion = 1;

export const positionFormat = 'matchyard-position';
export const positionVersion = 1;
