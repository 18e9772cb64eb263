import '@fontsource/noto-serif-hebrew/400.css';
import '@fontsource/noto-serif-hebrew/600.css';
import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { launch } from './state/corpus.ts';

void launch();
// Fetched beside the first sentence, so that it is not painted in another face first.
void document.fonts.load('1em "Noto Serif Hebrew"', 'א.');

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
