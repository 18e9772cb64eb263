import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PathList } from '../ui/PathList.tsx';
import { Choice } from '../ui/Choice.tsx';
import { usePaper } from './paper.ts';
import './models.css';

/** Which of the paper's six classifiers to train, and on which files. */
export function PaperChoices(): ReactNode {
  const { t } = useTranslation();
  const { reader, encoding, vectors, lattices } = usePaper();
  return (
    <div className="paper-choices">
      <Choice
        label={t('models.paper.reader')}
        isInline
        value={reader}
        onChange={(reader) => usePaper.setState({ reader })}
        options={[
          { value: 'concat', label: t('models.paper.readers.concat') },
          { value: 'bilstm', label: t('models.paper.readers.bilstm') },
        ]}
      />
      <Choice
        label={t('models.paper.encoding')}
        isInline
        value={encoding}
        onChange={(encoding) => usePaper.setState({ encoding })}
        options={[
          { value: 'word2vec', label: t('models.paper.encodings.word2vec') },
          { value: 'lattice', label: t('models.paper.encodings.lattice') },
          { value: 'both', label: t('models.paper.encodings.both') },
        ]}
      />
      {encoding !== 'lattice' && (
        <PathList
          adders={[{ kind: 'files', label: t('models.paper.vectors.choose') }]}
          hint={t('models.paper.vectors.hint')}
          paths={vectors}
          onChange={(all) => usePaper.setState({ vectors: all.slice(-1) })}
        />
      )}
      {encoding !== 'word2vec' && (
        <PathList
          adders={[{ kind: 'files', label: t('models.paper.lattices.choose') }]}
          hint={t('models.paper.lattices.hint')}
          paths={lattices}
          onChange={(all) => usePaper.setState({ lattices: all })}
        />
      )}
    </div>
  );
}
