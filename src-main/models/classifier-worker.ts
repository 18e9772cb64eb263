export { classifyLexically as default } from './lexical/index.ts';
