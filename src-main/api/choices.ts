// The values that a host may offer for an operation's options.
export { EXPORT_FORMATS } from '../transfer/reports.ts';
