import { Command } from '@commander-js/extra-typings';
import { describeModel } from './describe.ts';
import { print } from './output.ts';
import { withApi } from './run.ts';

export const models = new Command('models').description('pretrained models, downloaded only on request');

models
  .command('list')
  .description('show what can be installed, and what is')
  .option('--json', 'print data alone, as JSON')
  .action(async ({ json }) =>
    print(await withApi((api) => api.call('models.list', {})), json, describeModel),
  );

models
  .command('install')
  .description('download a model, or take it from a folder')
  .argument('<model>', 'as the list names it')
  .option('--from <folder>', "a folder with the model's files, for a machine with no network")
  .action(async (id, { from }) => {
    await withApi((api) => api.call('models.install', { id, from }));
    console.log(`Installed ${id}.`);
  });

models
  .command('remove')
  .description('delete a model and its cached vectors; its votes stay')
  .argument('<model>')
  .action(async (id) => {
    await withApi((api) => api.call('models.remove', { id }));
    console.log(`Removed ${id}.`);
  });
