/** Whose site it is, unless `/config.json` names a studio. */
export const DEFAULT_STUDIO_NAME = 'Tablée';
