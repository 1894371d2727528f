import { useState } from 'react';
import { Button, Dialog, Label, Slider } from 'tenter/react';
import type { Good } from './goods';
import { useWords } from './languages';

interface Props {
  good: Good;
  gold: number;
  onBuy(good: Good, quantity: number): void;
  onClose(): void;
}

export function Purchase({ good, gold, onBuy, onClose }: Props) {
  const say = useWords();
  const [quantity, setQuantity] = useState(1);
  const most = Math.floor(gold / good.price);
  return (
    <Dialog
      title={good.name}
      onClose={onClose}
      actions={
        <>
          <Button>Cancel</Button>
          <Button variant="primary" onClick={() => onBuy(good, quantity)}>
            Buy
          </Button>
        </>
      }
    >
      {most > 1 && (
        <Slider
          text="Quantity"
          min={1}
          max={most}
          wholeNumbers
          value={quantity}
          onChange={setQuantity}
        />
      )}
      <Label>
        {say('Total')}: {good.price * quantity}
      </Label>
    </Dialog>
  );
}
