import { hasCorpus } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands } from '../state/registry.ts';
import { isTagging } from '../tagging/tagger-mode.ts';
import { browseForCorpus, closeCorpus, createCorpus, openSample } from './open.ts';

const isExpert = () => !isTagging();

export const commands = {
  open: {
    title: () => say`Open a corpus`,
    section: 'file',
    keys: ['Mod+KeyO'],
    when: isExpert,
    run: () => browseForCorpus(),
  },
  create: { title: () => say`New corpus`, section: 'file', when: isExpert, run: () => createCorpus() },
  sample: { title: () => say`Open the sample corpus`, section: 'file', when: isExpert, run: openSample },
  close: { title: () => say`Close the corpus`, section: 'file', when: hasCorpus, run: closeCorpus },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
