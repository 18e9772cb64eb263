export const jobs = {
  'The job ran out of memory. Your decisions are safe. Try one word, or fewer files, at a time.':
    'לפעולה לא נותר די זיכרון. ההכרעות שמורות. אפשר לנסות מילה אחת, או פחות קבצים, בכל פעם.',
  'The job stopped unexpectedly ({{0}}). Your decisions are safe, and you can run it again.':
    'הפעולה נעצרה במפתיע ({{0}}). ההכרעות שמורות, ואפשר להריץ אותה שוב.',
};
