import gem from './icons/gem.svg';
import potion from './icons/potion.svg';
import shield from './icons/shield.svg';
import sword from './icons/sword.svg';

export interface Good {
  /** Also the name of its sprite. */
  name: string;
  price: number;
}

export const goods: Good[] = [
  { name: 'Potion', price: 10 },
  { name: 'Shield', price: 45 },
  { name: 'Sword', price: 80 },
  { name: 'Gem', price: 150 },
];

export const icons = {
  sprites: {
    Potion: { src: potion },
    Shield: { src: shield },
    Sword: { src: sword },
    Gem: { src: gem },
  },
};
