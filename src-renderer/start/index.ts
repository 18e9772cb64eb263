import { hasCorpus } from '../commands/command.ts';
import type { Commands } from '../state/registry.ts';
import { isTagging } from '../tagging/tagger-mode.ts';
import { browseForCorpus, closeCorpus, createCorpus, openSample } from './open.ts';

const isExpert = () => !isTagging();

export const commands = {
  open: { section: 'file', keys: ['Mod+KeyO'], when: isExpert, run: () => browseForCorpus() },
  create: { section: 'file', when: isExpert, run: () => createCorpus() },
  sample: { section: 'file', when: isExpert, run: openSample },
  close: { section: 'file', when: hasCorpus, run: closeCorpus },
} satisfies Commands;
