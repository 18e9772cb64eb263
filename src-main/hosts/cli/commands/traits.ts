import { Option } from '@commander-js/extra-typings';
import type { HomographView } from '../../../api/types.ts';
import { stripInvisibles } from '../../../hebrew/points.ts';
import { UserError } from '../../../util/errors.ts';
import { corpusCommand, homographOption, collectValues } from '../arguments.ts';
import { parseReading } from '../occurrence-rows.ts';
import { count, print, warn } from '../output.ts';
import { withSentenceCorpus } from '../run.ts';

/** Repeated, or several to a value. "none" leaves the list empty. */
const collectList =
  (separator: RegExp) =>
  (text: string, earlier: string[] | undefined): string[] => [
    ...(earlier ?? []),
    ...stripInvisibles(text)
      .split(separator)
      .filter((item) => !['', 'none'].includes(item.trim())),
  ];

export const traitsCommand = corpusCommand(
  'traits',
  "list the analyses' lemmas, parts of speech and features, or give them",
)
  .argument('[analysis]', 'the one to give traits: a pointed form, or with --homograph a digit')
  .addOption(homographOption)
  .option('--lemma <lemmas>', 'any that a parser may give it, with commas between them', collectList(/,/))
  .option('--pos <tags>', 'its parts of speech, such as NOUN,ADJ', collectList(/,/))
  .option('--feature <feature>', 'such as Gender=Fem; may be repeated', collectList(/\||,(?=[^,]*=)/))
  .option('--segments <segments>', 'its morphemes, with + between them', collectList(/[+,]/))
  .addOption(
    new Option(
      '--lexicon <file>',
      'a pointed UniMorph table, for the analyses that have no traits; may be repeated',
    )
      .argParser(collectValues)
      .conflicts(['lemma', 'pos', 'feature', 'segments']),
  )
  .action((corpus, analysis, { json, homograph, lexicon, lemma, pos, feature, segments }) =>
    withSentenceCorpus(corpus, async (api) => {
      const loadHomographs = async (form: string | undefined): Promise<HomographView[]> => {
        const { homographs, format } = await api.call('corpus.overview', { homograph: form });
        if (form === undefined && format !== null)
          throw new UserError('A text has too many spellings to list. Name one with --homograph.');
        if (form !== undefined && homographs.length === 0)
          throw new UserError(`The corpus has no homograph ${form}.`);
        return homographs;
      };
      const traits = {
        ...(lemma && { lemmas: lemma }),
        ...(pos && { partsOfSpeech: pos }),
        ...(feature && { features: feature }),
        ...(segments && { segments }),
      };
      if ((analysis !== undefined) !== Object.keys(traits).length > 0)
        throw new UserError('Name an analysis together with its --lemma, --pos, --feature or --segments.');

      const chosen = analysis === undefined ? null : findAnalysis(analysis, await loadHomographs(homograph));
      if (chosen) await api.call('traits.give', { ...chosen, traits });
      if (lexicon) {
        const filled = await api.call('traits.fill', { lexicons: lexicon, homograph });
        warn([`The lexicon gave traits to ${count(filled, 'analysis')}.`]);
      }
      print((await loadHomographs(chosen?.homograph ?? homograph)).flatMap(toTraitRows), json, describeRow);
    }),
  );

/** Among several homographs, only the very form names an analysis. */
function findAnalysis(typed: string, homographs: HomographView[]): { homograph: string; digit: number } {
  const form = stripInvisibles(typed).trim().normalize();
  const [owner, rival] = homographs.filter(
    ({ analyses }) => homographs.length === 1 || analyses.some(({ pointed }) => pointed === form),
  );
  if (!owner || rival) throw new UserError(`Say with --homograph which word "${typed}" is an analysis of.`);
  const digit = parseReading(typed, owner.form, homographs);
  if (digit === 'other') throw new UserError('"Other" has no traits.');
  return { homograph: owner.form, digit };
}

function toTraitRows({ form, analyses }: HomographView) {
  return analyses.map(({ digit, pointed, traits: { lemmas, partsOfSpeech, features, segments } }) => ({
    homograph: form,
    digit,
    pointed,
    lemmas,
    partsOfSpeech,
    features,
    segments,
  }));
}

function describeRow(row: ReturnType<typeof toTraitRows>[number]): string {
  const traits = [
    row.partsOfSpeech.join(','),
    row.features.join('|'),
    row.lemmas.length > 0 ? `lemma ${row.lemmas.join(',')}` : '',
    row.segments.length > 0 ? `segments ${row.segments.join('+')}` : '',
  ].filter(Boolean);
  return `${row.homograph} ${row.digit} ${row.pointed}: ${traits.join('; ') || 'no traits'}`;
}
