// One file, so that the window is built once and one Chromium serves every suite.
import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { ensureBuilt, RENDERER } from '../../src-main/hosts/builds.ts';
import { accessibility } from './accessibility.ts';
import { direction } from './direction.ts';
import { dropping } from './dropping.ts';
import { evaluation } from './evaluation.ts';
import { gold } from './gold.ts';
import { layout } from './layout.ts';
import { manyWords } from './many-words.ts';
import { mining } from './mining.ts';
import { models } from './models.ts';
import { parsers } from './parsers.ts';
import { pipeline } from './predict.ts';
import { publishing } from './publishing.ts';
import { realRun } from './real-run.ts';
import { reviewing } from './review.ts';
import { sample } from './sample.ts';
import { chromiumPath, NO_CHROMIUM } from './support/browser.ts';
import { startChromium, stopChromium } from './support/visit.ts';
import { tabs } from './browser-tabs.ts';
import { team } from './replication.ts';
import { transfer } from './import.ts';
import { workbench } from './concordance.ts';

const canRun = chromiumPath !== undefined || Boolean(process.env.CI);

beforeAll(async () => {
  if (canRun) await Promise.all([ensureBuilt(RENDERER), startChromium()]);
  else console.warn(`The end-to-end tests are skipped. ${NO_CHROMIUM}`);
});
beforeEach(({ skip }) => skip(!canRun, NO_CHROMIUM));
afterAll(stopChromium);

describe('the sample corpus', sample);
describe('reviewing', reviewing);
describe('the workbench', workbench);
describe('getting data in and out', transfer);
describe('dropped files', dropping);
describe('edits in the gold folder', gold);
describe('right to left', direction);
describe('large text in a small window', layout);
describe('hundreds of words', manyWords);
describe('raw text', mining);
describe('taggers and publishing', publishing);
describe('installing models', models);
describe('parsers', parsers);
describe('evaluation', evaluation);
describe('pointing a text', pipeline);
describe('working as a team', team);
describe('tabs and reloads', tabs);
describe('accessibility', accessibility);
describe('the 2020 challenge set', realRun);
