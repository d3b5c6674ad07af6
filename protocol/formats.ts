// Apart from the schemas, so that the command line can list these without loading TypeBox.

export const formats = ['round-robin', 'swiss', 'elimination', 'gauntlet'] as const;
export type Format = (typeof formats)[number];

export const sprtModels = ['logistic', 'normalized'] as const;
