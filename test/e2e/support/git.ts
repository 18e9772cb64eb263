import { execFileSync } from 'node:child_process';

const SETTINGS = ['user.name=Test', 'user.email=test@example.invalid', 'core.quotePath=false'];

/** Makes a copy of read-only data a repository of its own. Returns what runs git there. */
export function commitToGit(folder) {
  const git = (...args) =>
    execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
  execFileSync('chmod', ['-R', 'u+w', folder]);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message', 'As published');
  return git;
}
