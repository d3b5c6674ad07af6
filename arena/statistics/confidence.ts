/** A normal variable is within this many standard deviations of its mean 95% of the time. */
export const z95 = 1.959964;
