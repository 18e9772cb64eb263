import { join } from 'node:path';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED_FILE, lines, POSSIBLE_FILE } from '../support/workspace.ts';

export const MOVED = { [ALLOWED_FILE]: lines('a1', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a2') };
export const NOTHING = { moved: 0, added: 0, removed: 0, rewritten: 0, outsideEdits: 0, conflicts: 0 };
export const newFolder = () => join(scratchFolder(), 'fresh');
