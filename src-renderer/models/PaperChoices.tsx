import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Choice } from '../ui/Choice.tsx';
import { PathList } from '../ui/PathList.tsx';
import { usePaper } from './paper.ts';
import './models.css';

/** Which of the paper's six classifiers to train, and on which files. */
export function PaperChoices(): ReactNode {
  const { reader, encoding, vectors, lattices } = usePaper();
  return (
    <div className="paper-choices">
      <Choice
        label={say`Context`}
        isInline
        value={reader}
        onChange={(reader) => usePaper.setState({ reader })}
        options={[
          { value: 'concat', label: say`Three words on each side` },
          { value: 'bilstm', label: say`The whole sentence (biLSTM)` },
        ]}
      />
      <Choice
        label={say`Each word as`}
        isInline
        value={encoding}
        onChange={(encoding) => usePaper.setState({ encoding })}
        options={[
          { value: 'word2vec', label: say`A vector` },
          { value: 'lattice', label: say`A morphological lattice` },
          { value: 'both', label: say`Both` },
        ]}
      />
      {encoding !== 'lattice' && (
        <PathList
          adders={[{ kind: 'files', label: say`Choose word vectors` }]}
          hint={say`A word2vec or fastText file. With none, the built-in model’s are used.`}
          paths={vectors}
          onChange={(all) => usePaper.setState({ vectors: all.slice(-1) })}
        />
      )}
      {encoding !== 'word2vec' && (
        <PathList
          adders={[{ kind: 'files', label: say`Add lattices or a lexicon` }]}
          hint={say`YAP’s lattices, UniMorph tables or CoNLL-U treebanks.`}
          paths={lattices}
          onChange={(all) => usePaper.setState({ lattices: all })}
        />
      )}
    </div>
  );
}
