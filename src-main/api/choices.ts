// The values that a host may offer for an operation's options.
export { CLASSIFIERS } from '../models/reports.ts';
export { EXPORT_FORMATS, IMPORT_KINDS } from '../transfer/reports.ts';
