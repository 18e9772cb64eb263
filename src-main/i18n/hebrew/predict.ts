export const predict = {
  'the file is damaged or cut short. Export the classifiers again':
    'הקובץ פגום או קטוע. יש לייצא את המסווגים שוב',
  'The text': 'הטקסט',
  'There is nothing to export: a classifier needs labelled sentences of two analyses.':
    'אין מה לייצא: למסווג דרושים משפטים מתויגים של שני ניתוחים.',
  'these classifiers are from a newer Magiah (format {{0}}; this one reads {{1}}). Update Magiah to use them':
    'המסווגים נוצרו בגרסה חדשה יותר של מגיה (תבנית {{0}}; גרסה זו קוראת את תבנית {{1}}). יש לעדכן את מגיה',
  'these classifiers were trained for another version of the built-in model. Export them again with this Magiah':
    'המסווגים אומנו לגרסה אחרת של המודל המובנה. יש לייצא אותם שוב בגרסה זו של מגיה',
  'this is a corpus. Export its classifiers first': 'זה קורפוס. יש לייצא תחילה את המסווגים שלו',
  'this is a folder, not a text file': 'זו תיקייה, לא קובץ טקסט',
  "this is not a file of Magiah's classifiers": 'זה אינו קובץ מסווגים של מגיה',
  'this looks like UTF-16 with no byte order mark. Save it as UTF-8':
    'נראה שזה UTF-16 ללא סימן סדר בתים. יש לשמור את הקובץ בקידוד UTF-8',
};
