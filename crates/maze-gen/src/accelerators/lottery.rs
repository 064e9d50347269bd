//! Chooses so many of some things at random in one pass, where drawing them one by one would jump about in
//! memory and draw many twice.

use crate::dice::Dice;

/// Prizes for some of the tickets to come. Every choice of winners is equally likely.
pub struct Lottery {
    pub prizes: usize,
    pub tickets: usize,
}

impl Lottery {
    /// Whether the next ticket wins. Its chance is the prizes left over the tickets left.
    #[inline]
    pub fn next_wins(&mut self, dice: &mut Dice) -> bool {
        let wins = dice.below(self.tickets) < self.prizes;
        self.prizes -= usize::from(wins);
        self.tickets -= 1;
        wins
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn it_chooses_as_drawing_one_by_one_does() {
        let (dice, mut surplus) = (&mut Dice::new(1), HashMap::new());
        for _ in 0..50_000 {
            let mut lottery = Lottery { prizes: 2, tickets: 5 };
            *surplus.entry([(); 5].map(|()| lottery.next_wins(dice))).or_insert(0_i32) += 1;
            let mut drawn = [false; 5];
            while drawn.iter().filter(|&&it| it).count() < 2 {
                drawn[dice.below(5)] = true;
            }
            *surplus.entry(drawn).or_insert(0) -= 1;
        }
        // Each of the ten pairs comes 5,000 times either way, so chance gives a difference of about 95.
        assert!(surplus.len() == 10 && surplus.values().all(|count| count.abs() < 350), "{surplus:?}");
    }
}
