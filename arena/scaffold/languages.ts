// Apart from the templates, so that the command line can list these without loading a game.

export const languages = ['typescript', 'python', 'cpp', 'java'] as const;
export type BotLanguage = (typeof languages)[number];
