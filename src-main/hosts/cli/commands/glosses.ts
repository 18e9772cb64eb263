import { Option } from '@commander-js/extra-typings';
import type { Output } from '../../../api/types.ts';
import { corpusCommand, overwriteOption } from '../arguments.ts';
import { count, NOTHING_NEW, print } from '../output.ts';
import { withCorpus } from '../run.ts';

export const glossesCommand = corpusCommand(
  'glosses',
  'list the glosses and guidelines, or export or import them as a sheet',
)
  .option('--out <file>', 'write them to a .csv or .xlsx file')
  .addOption(overwriteOption)
  .addOption(
    new Option('--from <file>', 'take them from a sheet: all or nothing, and one step of undo').conflicts(
      'out',
    ),
  )
  .action((corpus, { json, out, overwrite, from }) =>
    withCorpus(corpus, async (api) => {
      if (from !== undefined) print([await api.call('glosses.import', { path: from })], json, describeImport);
      else if (out !== undefined)
        print([await api.call('glosses.export', { path: out, overwrite })], json, describeExport);
      else print(await api.call('glosses.list', {}), json, describeRow);
    }),
  );

function describeImport({ glosses, guidelines }: Output<'glosses.import'>): string {
  return glosses + guidelines === 0
    ? NOTHING_NEW
    : `Changed ${count(glosses, 'gloss')} and ${count(guidelines, 'guideline')}.`;
}

function describeExport({ path, rows }: Output<'glosses.export'>): string {
  return `Wrote ${count(rows, 'row')} to ${path}.`;
}

function describeRow({ homograph, analysis, gloss, guideline }: Output<'glosses.list'>[number]): string {
  const row = analysis ? `${homograph} ${analysis}: ${gloss || 'no gloss'}` : `${homograph}: no analyses`;
  return guideline ? `${homograph} guideline: ${guideline}\n${row}` : row;
}
