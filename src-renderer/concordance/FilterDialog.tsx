import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperation } from '../state/queries.ts';
import { homographOf, sourcesOf, useApp } from '../state/store.ts';
import { Chooser, type Entry } from '../ui/Chooser.tsx';
import { conditionsFor, conditionsOnOffer, describeCondition, withCondition, type Filter } from './filter.ts';
import { setFilter } from './lines.ts';
import { useLines } from './store.ts';

export function FilterDialog(): ReactNode {
  const { t } = useTranslation();
  const filter = useLines(({ query }) => query.filter);
  const analyses = useApp((state) => homographOf(state, filter.homograph ?? null)?.analyses) ?? [];
  const sources = useApp(sourcesOf);
  const experts = useOperation('corpus.experts', {}).data ?? [];
  const entryOf = (condition: Filter): Entry => ({
    label: describeCondition(condition, analyses),
    run: () => setFilter(withCondition(filter, condition)),
  });
  return (
    <Chooser
      title={t('commands.addFilter')}
      prompt={t('filter.prompt')}
      entries={conditionsOnOffer(analyses, sources, experts).map(entryOf)}
      entriesFor={(text) => conditionsFor(text).map(entryOf)}
    />
  );
}
