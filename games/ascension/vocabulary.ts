export const provinces = ['Thrace', 'Samos', 'Paphlagonia', 'Seleucia', 'Chaldia'] as const;
export type Province = (typeof provinces)[number];

export const roles = ['governor', 'churchLeader', 'scholar', 'general', 'admiral', 'merchant', 'notable'] as const;
export type Role = (typeof roles)[number];

export const cardKinds = ['development', 'influence', 'aggression', 'improvement'] as const;
export type CardKind = (typeof cardKinds)[number];

export const resources = ['solidi', 'manpower', 'legitimacy', 'wards'] as const;
export type Resource = (typeof resources)[number];

export const buildings = ['castle', 'barracks'] as const;
export type Building = (typeof buildings)[number];

export const measures = [
  ...resources,
  'power',
  'estates',
  'counties',
  'provinces',
  'termini',
  'routes',
  'castles',
  'barracks',
  'loyal',
  'improvements',
  'stability',
] as const;
export type Measure = (typeof measures)[number];

/** The effects that are aimed at a rival, and may fail. */
export const attackTypes = ['seize', 'burn', 'raze', 'suborn', 'estrange', 'rob', 'slander', 'sabotage'] as const;

export const tinctures = ['gold', 'silver', 'red', 'blue', 'green', 'purple', 'black'] as const;
export const divisions = ['plain', 'pale', 'fess', 'bend', 'quarterly', 'chevron', 'border'] as const;
export const charges = [
  'sword',
  'crown',
  'cross',
  'scales',
  'anchor',
  'book',
  'wheat',
  'lily',
  'tower',
  'key',
  'star',
  'ship',
  'rose',
  'eagle',
  'bell',
  'compass',
  'horseshoe',
  'quill',
  'coins',
  'flame',
] as const;

export const maxSeats = 5;
export const maxStability = 20;
export const maxDevelopment = 6;
