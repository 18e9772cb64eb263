// Corpora of pointed text and of treebanks.
import { join } from 'node:path';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { scratchFolder, writeTree } from './files.ts';
import { EXPERT, Workspace } from './workspace.ts';

export class DocumentWorkspace extends Workspace {
  /** `files` has each file's content by its path within the gold's folder. */
  static async withDocuments(files) {
    const workspace = new DocumentWorkspace();
    workspace.folder = writeTree(files, join(scratchFolder(), 'gold'));
    await workspace.import(workspace.folder, { as: 'gold' });
    return workspace;
  }

  /** A homograph's occurrences, by file and line. */
  words(homograph) {
    return this.views()
      .filter((view) => view.homograph === homograph)
      .sort((a, b) => a.place.file.localeCompare(b.place.file) || a.place.line - b.place.line);
  }

  nameOf({ homograph }, answer) {
    return nameAnswer(answer, this.corpus.inventory.listRecords(homograph));
  }

  /** Chooses one of the word's analyses by its name. */
  correct({ id, homograph }, name, author = EXPERT) {
    const analyses = this.corpus.inventory.listAnalyses(homograph);
    const { digit } = analyses.find(({ pointed }) => pointed === name.normalize());
    return decide(this.corpus, author, [id], { kind: 'choose', reading: digit });
  }
}
