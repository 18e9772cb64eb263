// The values that a host may offer for an operation's options.
export { COLUMN_USES } from '../formats/annotations/interpretation.ts';
export { EXPORT_FORMATS } from '../export/views.ts';
export { PIPELINE_MODELS } from '../predict/views.ts';
export { OMISSIONS } from '../publishing/views.ts';
export { TAGGING_POOLS } from '../tagging/views.ts';

export const PREDICT_FORMATS = ['text', 'jsonl', 'lattice'] as const;
