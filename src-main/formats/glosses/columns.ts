export const COLUMNS = ['homograph', 'analysis', 'gloss', 'guideline'] as const;
export type Column = (typeof COLUMNS)[number];

/** A row of the glosses sheet. An empty text is an empty or missing cell. */
export type GlossRow = Record<Column, string>;
