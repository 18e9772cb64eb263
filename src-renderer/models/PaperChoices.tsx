import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PathList } from '../ui/PathList.tsx';
import { Choice } from '../ui/Choice.tsx';
import { ENCODINGS, READERS, usePaper } from './paper.ts';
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
        options={READERS.map((value) => ({ value, label: t(`models.paper.readers.${value}`) }))}
      />
      <Choice
        label={t('models.paper.encoding')}
        isInline
        value={encoding}
        onChange={(encoding) => usePaper.setState({ encoding })}
        options={ENCODINGS.map((value) => ({ value, label: t(`models.paper.encodings.${value}`) }))}
      />
      {encoding !== 'lattice' && (
        <Files
          kind="vectors"
          paths={vectors}
          onChange={(all) => usePaper.setState({ vectors: all.slice(-1) })}
        />
      )}
      {encoding !== 'word2vec' && (
        <Files kind="lattices" paths={lattices} onChange={(all) => usePaper.setState({ lattices: all })} />
      )}
    </div>
  );
}

interface FilesProps {
  kind: 'vectors' | 'lattices';
  paths: string[];
  onChange: (paths: string[]) => void;
}

function Files({ kind, paths, onChange }: FilesProps): ReactNode {
  const { t } = useTranslation();
  const adders = [{ kind: 'files', label: t(`models.paper.${kind}.choose`) } as const];
  return <PathList paths={paths} onChange={onChange} adders={adders} hint={t(`models.paper.${kind}.hint`)} />;
}
