import { useTheme } from 'tenter/react';

/** Each is part of a theme. A widget whose text is one of the `words` shows its translation. */
export const languages = [
  { name: 'English', code: 'en', theme: { rightToLeft: false, words: {} } },
  {
    name: 'Deutsch',
    code: 'de',
    theme: {
      rightToLeft: false,
      words: {
        Shop: 'Laden',
        Gold: 'Gold',
        Language: 'Sprache',
        'Dark theme': 'Dunkles Design',
        Search: 'Suchen',
        Buy: 'Kaufen',
        Bought: 'Gekauft',
        Cancel: 'Abbrechen',
        Close: 'Schließen',
        Quantity: 'Menge',
        Total: 'Summe',
        Owned: 'Im Besitz',
        'Nothing found': 'Nichts gefunden',
        Potion: 'Trank',
        Shield: 'Schild',
        Sword: 'Schwert',
        Gem: 'Edelstein',
      },
    },
  },
  {
    name: 'العربية',
    code: 'ar',
    theme: {
      rightToLeft: true,
      words: {
        Shop: 'المتجر',
        Gold: 'الذهب',
        Language: 'اللغة',
        'Dark theme': 'المظهر الداكن',
        Search: 'بحث',
        Buy: 'شراء',
        Bought: 'تم الشراء',
        Cancel: 'إلغاء',
        Close: 'إغلاق',
        Quantity: 'الكمية',
        Total: 'المجموع',
        Owned: 'لديك',
        'Nothing found': 'لا توجد نتائج',
        Potion: 'جرعة',
        Shield: 'درع',
        Sword: 'سيف',
        Gem: 'جوهرة',
      },
    },
  },
];

/** For text that is put together from several words. */
export function useWords(): (text: string) => string {
  const words = useTheme()?.words;
  return (text) => words?.[text] ?? text;
}
