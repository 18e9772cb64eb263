import { hash } from 'node:crypto';
import { Store } from '../store.ts';

export interface PublishSettings {
  seed: string;
  /** The shares of the development and test splits. The rest is for training. */
  dev: number;
  test: number;
  description: string;
  licence: string;
}

export interface Publication {
  at: string;
  folder: string;
  settings: PublishSettings;
  /** By homograph. */
  sentences: Record<string, number>;
}

const hashContent = (content: string | Uint8Array): string => hash('sha256', content);

/** The dataset's publications so far, and the hashes of the files that they wrote. */
export class PublicationStore extends Store {
  /** The latest first. */
  list(): Publication[] {
    return this.db
      .all<Record<keyof Publication, string>>(
        'SELECT at, folder, settings, sentences FROM publication ORDER BY id DESC',
      )
      .map(({ settings, sentences, ...publication }) => ({
        ...publication,
        settings: JSON.parse(settings) as Publication['settings'],
        sentences: JSON.parse(sentences) as Publication['sentences'],
      }));
  }

  add({ at, folder, settings, sentences }: Publication): void {
    const sql = 'INSERT INTO publication VALUES (NULL, ?, ?, ?, ?)';
    this.db.run(sql, at, folder, JSON.stringify(settings), JSON.stringify(sentences));
  }

  recordFiles(contents: readonly string[]): void {
    const hashes = contents.map(hashContent);
    this.db.write(() =>
      this.db.run('REPLACE INTO published_file SELECT value FROM json_each(?)', JSON.stringify(hashes)),
    );
  }

  isPublishedFile(content: Uint8Array): boolean {
    return this.db.exists('SELECT 1 FROM published_file WHERE hash = ?', hashContent(content));
  }
}
