import type { Translated } from '../translated.ts';

export const en = {
  commands: {
    openFamily: 'Review the family',
    openUnlisted: 'Make an analysis of the “other” sentences',
    settlePage: 'Settle the page',
    togglePicked: 'Spare or change the line',
    togglePage: 'Spare or change all',
    leaveUndecided: 'Leave undecided',
    nextLine: 'Next line',
    previousLine: 'Previous line',
  },
  family: {
    next: 'Next:',
    sharing: '{{count, number}} more have {{phrase, isolate}} under {{label, isolate}}',
    latin: {
      before:
        '{{count, number}} more have Latin letters before {{homograph, isolate}} under {{label, isolate}}',
      after:
        '{{count, number}} more have Latin letters after {{homograph, isolate}} under {{label, isolate}}',
    },
    number: {
      before: '{{count, number}} more have a number before {{homograph, isolate}} under {{label, isolate}}',
      after: '{{count, number}} more have a number after {{homograph, isolate}} under {{label, isolate}}',
    },
    likely: '{{count, number}} more under {{label, isolate}} now look like {{reading, isolate}}',
    likelyOther: '{{count, number}} more under {{label, isolate}} now look like an unlisted reading',
    andDoubtful_one: '{{reason}}, and 1 is in doubt',
    andDoubtful: '{{reason}}, and {{count, number}} are in doubt',
    doubtful: '{{count, number}} more under {{label, isolate}} are in doubt, though most look right',
    unlisted: '{{count, number}} “other” sentences look like {{pointed, isolate}}. Make it an analysis?',
    unlistedUnknown: '{{count, number}} sentences are “other”. Make them an analysis?',
    none: 'Your latest decisions implicate no other sentences.',
    lines: 'The family’s sentences',
    lineKeys: 'Spare or change the line with that letter',
    hint: 'Each line shows the reading that it will get. Its letter spares or changes it, and a digit then gives it any other.',
    unlistedHint:
      'A line’s letter takes it out of the new analysis, or puts it in. You can edit the pointing next.',
    outcomes: { new: 'New analysis', undecided: 'Undecided' },
    settle: 'Correct {{corrected, number}}, confirm {{confirmed, number}}',
    decidedMeanwhile_one: 'One line was decided elsewhere while the page was open, and keeps that decision.',
    decidedMeanwhile:
      '{{count, number}} lines were decided elsewhere while the page was open, and keep those decisions.',
    settled: '{{corrected, number}} corrected and {{confirmed, number}} confirmed. One undo takes them back.',
    add_one: 'Add an analysis for 1 sentence',
    add: 'Add an analysis for {{count, number}} sentences',
    dismiss: 'Dismiss',
    proposals: 'Proposed',
  },
} as const;

export const he: Translated<typeof en> = {
  commands: {
    openFamily: 'הגהת המשפחה',
    openUnlisted: 'יצירת ניתוח מן המשפטים שסומנו „קריאה אחרת”',
    settlePage: 'הכרעת העמוד',
    togglePicked: 'השארת השורה או שינויה',
    togglePage: 'השארת הכול או שינוי הכול',
    leaveUndecided: 'בלי הכרעה',
    nextLine: 'השורה הבאה',
    previousLine: 'השורה הקודמת',
  },
  family: {
    next: 'הבא בתור:',
    sharing: 'בעוד {{count, number}} משפטים הצירוף {{phrase, isolate}} מתויג {{label, isolate}}',
    latin: {
      before:
        'בעוד {{count, number}} משפטים יש אותיות לטיניות לפני {{homograph, isolate}}, והתיוג {{label, isolate}}',
      after:
        'בעוד {{count, number}} משפטים יש אותיות לטיניות אחרי {{homograph, isolate}}, והתיוג {{label, isolate}}',
    },
    number: {
      before: 'בעוד {{count, number}} משפטים יש מספר לפני {{homograph, isolate}}, והתיוג {{label, isolate}}',
      after: 'בעוד {{count, number}} משפטים יש מספר אחרי {{homograph, isolate}}, והתיוג {{label, isolate}}',
    },
    likely: 'עוד {{count, number}} בתיוג {{label, isolate}} נראים כעת {{reading, isolate}}',
    likelyOther: 'עוד {{count, number}} בתיוג {{label, isolate}} נראים כעת כקריאה אחרת',
    andDoubtful_one: '{{reason}}, ואחד בספק',
    andDoubtful: '{{reason}}, ועוד {{count, number}} בספק',
    doubtful: 'עוד {{count, number}} משפטים בתיוג {{label, isolate}} בספק, אף שרובם נראים נכונים',
    unlisted: '{{count, number}} בתיוג „קריאה אחרת” נראים {{pointed, isolate}}. להוסיף ניתוח?',
    unlistedUnknown: '{{count, number}} משפטים סומנו „קריאה אחרת”. להוסיף להם ניתוח?',
    none: 'ההכרעות האחרונות אינן מעלות חשד במשפטים אחרים.',
    lines: 'משפטי המשפחה',
    lineKeys: 'השארה או שינוי של השורה שלצידה האות',
    hint: 'לצד כל שורה הקריאה שתקבל. האות שלה משאירה את התיוג או משנה אותו, וספרה אחריה נותנת לה כל קריאה אחרת.',
    unlistedHint:
      'האות שלצד שורה מוציאה אותה מן הניתוח החדש או מכניסה אותה אליו. את הניקוד אפשר לערוך בשלב הבא.',
    outcomes: { new: 'ניתוח חדש', undecided: 'בלי הכרעה' },
    settle: 'תיקון {{corrected, number}}, אישור {{confirmed, number}}',
    decidedMeanwhile_one: 'שורה אחת הוכרעה במקום אחר בזמן שהעמוד היה פתוח, וההכרעה ההיא נשארת.',
    decidedMeanwhile: '{{count, number}} שורות הוכרעו במקום אחר בזמן שהעמוד היה פתוח, וההכרעות ההן נשארות.',
    settled: 'תיקונים: {{corrected, number}}; אישורים: {{confirmed, number}}. ביטול אחד מחזיר את כולם.',
    add_one: 'הוספת ניתוח למשפט אחד',
    add: 'הוספת ניתוח ל־{{count, number}} משפטים',
    dismiss: 'ויתור',
    proposals: 'הצעות',
  },
};
