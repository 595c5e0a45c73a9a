//! The budget of bytes for bodies and unsent answers.
//!
//! A request claims room before its body is read, so one that has to wait costs almost nothing.
//! Claims leave a quarter of the budget for answers, so that finished work is not thrown away.

use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout_at};

use super::line::{OnDrop, WaitingLine};
use crate::meter::Shortage;
use crate::server::memory;

/// The largest body or answer that counts as small.
pub(crate) const SMALL: usize = 64 << 10;
/// The largest answer that may borrow from the small account while the large one is overdrawn.
const MEDIUM: usize = 1 << 20;
/// Roughly what a request in flight holds besides its body. Charging it bounds their number.
const OVERHEAD: usize = 8 << 10;

/// The budget is split into two accounts, so that large bodies and answers cannot crowd out small
/// ones. Small ones may use either account.
pub(crate) struct Budget {
    small: Account,
    large: Account,
}

struct Account {
    capacity: usize,
    longest_line: usize,
    ledger: Mutex<Ledger>,
    /// Told each time a claim joins the line.
    joined: Notify,
}

#[derive(Clone, Copy, Default)]
struct BytesHeld {
    bytes: usize,
    unsent_answers: usize,
}

struct Ledger {
    balance: BytesHeld,
    /// Claims that do not fit yet, smallest first.
    line: WaitingLine<(usize, oneshot::Sender<Claim>)>,
}

impl Budget {
    pub fn new(capacity: usize, longest_line: usize) -> Self {
        let account = |capacity| {
            let ledger =
                Mutex::new(Ledger { balance: BytesHeld::default(), line: WaitingLine::new() });
            Account { capacity, longest_line, ledger, joined: Notify::new() }
        };
        Self { small: account(capacity / 8), large: account(capacity - capacity / 8) }
    }

    pub fn used(&self) -> usize {
        [&self.small, &self.large].map(|account| account.ledger.lock().balance.bytes).iter().sum()
    }

    pub fn waiting(&self) -> usize {
        [&self.small, &self.large].map(|account| account.ledger.lock().line.len()).iter().sum()
    }

    /// Ends once some request is waiting for room. Only one task may wait for this.
    pub async fn until_wanted(&self) {
        while self.waiting() == 0 {
            tokio::select! {
                () = self.small.joined.notified() => {}
                () = self.large.joined.notified() => {}
            }
        }
    }

    /// Waits for room for a body of `size`.
    pub async fn claim(&'static self, size: usize, deadline: Instant) -> Result<Claim, Shortage> {
        let (is_small, size) = (size <= SMALL, size + OVERHEAD);
        let small = if is_small { self.small.try_claim(size) } else { None };
        match small.or_else(|| self.large.try_claim(size)) {
            Some(claim) => Ok(claim),
            None if is_small => self.small.wait_for(size, deadline).await,
            None => self.large.wait_for(size, deadline).await,
        }
    }

    /// Waits while clients have left so much unread that a large answer would be refused.
    pub async fn until_not_overdrawn(&'static self, deadline: Instant) -> Result<(), Shortage> {
        self.large.wait_for(0, deadline).await.map(drop)
    }

    /// Charges for a finished answer until the last of it has been written.
    pub fn hold(&'static self, mut answer: Vec<u8>) -> Result<Bytes, Shortage> {
        if answer.capacity() > SMALL {
            answer.shrink_to_fit();
        }
        let size = answer.capacity();
        let (small, large) = (&self.small, &self.large);
        let claim = if size <= SMALL {
            small.charge_answer(size, usize::MAX).or_else(|| large.charge_answer(size, usize::MAX))
        } else {
            // A medium answer may borrow, or one huge unread answer would get it refused.
            let borrowed = || small.charge_answer(size, small.capacity / 2);
            large.charge_answer(size, usize::MAX).or_else(|| (size <= MEDIUM).then(borrowed)?)
        };
        let claim = claim.ok_or(Shortage::Memory)?;
        Ok(claim.attach_to(answer))
    }
}

impl Account {
    /// Any body fits an empty account, since a small budget would otherwise refuse it for ever. A
    /// claim of 0 bytes, from [`Budget::until_not_overdrawn`], fits unless the account is overdrawn.
    fn fits(&self, balance: BytesHeld, size: usize) -> bool {
        match size {
            0 => !self.is_overdrawn(balance),
            _ => balance.bytes == 0 || balance.bytes + size <= self.capacity / 4 * 3,
        }
    }

    fn is_overdrawn(&self, balance: BytesHeld) -> bool {
        balance.bytes > self.capacity && balance.unsent_answers > 0
    }

    fn try_claim(&'static self, size: usize) -> Option<Claim> {
        self.take(&mut self.ledger.lock().balance, size)
    }

    fn take(&'static self, balance: &mut BytesHeld, size: usize) -> Option<Claim> {
        self.fits(*balance, size).then(|| {
            balance.bytes += size;
            Claim { account: self, size, is_for_answer: false }
        })
    }

    async fn wait_for(&'static self, size: usize, deadline: Instant) -> Result<Claim, Shortage> {
        let (granted, (ticket, patience)) = {
            let mut ledger = self.ledger.lock();
            // Room may have been freed since the caller looked.
            if let Some(claim) = self.take(&mut ledger.balance, size) {
                return Ok(claim);
            }
            if ledger.line.len() >= self.longest_line {
                return Err(Shortage::Memory);
            }
            let (grant, granted) = oneshot::channel();
            (granted, ledger.line.join((size, grant), size, deadline))
        };
        self.joined.notify_one();
        let _leave = OnDrop::new(|| drop(self.ledger.lock().line.leave(ticket)));
        let claim = timeout_at(patience, granted).await.ok().and_then(Result::ok);
        claim.ok_or_else(|| {
            self.ledger.lock().line.give_up(ticket);
            Shortage::Memory
        })
    }

    /// Refusing a finished answer wastes its work, so one answer may take the account past its
    /// capacity. Later answers are then refused. No answer may take the account past `ceiling`.
    fn charge_answer(&'static self, size: usize, ceiling: usize) -> Option<Claim> {
        let mut ledger = self.ledger.lock();
        if self.is_overdrawn(ledger.balance) || ledger.balance.bytes + size > ceiling {
            return None;
        }
        ledger.balance.bytes += size;
        ledger.balance.unsent_answers += 1;
        Some(Claim { account: self, size, is_for_answer: true })
    }

    fn release(&'static self, size: usize, ends_answer: bool) {
        memory::note_release();
        let mut granted = Vec::new();
        let mut guard = self.ledger.lock();
        let Ledger { balance, line } = &mut *guard;
        balance.bytes -= size;
        balance.unsent_answers -= usize::from(ends_answer);
        while let Some((size, grant)) = line.serve_first_if(|&(size, _)| self.fits(*balance, size))
        {
            balance.bytes += size;
            granted.push((size, grant));
        }
        // Unlock first. If a request has left, `send` drops its claim, which takes this lock.
        drop(guard);
        for (size, grant) in granted {
            _ = grant.send(Claim { account: self, size, is_for_answer: false });
        }
    }
}

/// Room in the budget, which is given back when this is dropped.
pub(crate) struct Claim {
    account: &'static Account,
    size: usize,
    is_for_answer: bool,
}

impl Claim {
    /// Whether other requests are waiting for room that this holds.
    pub fn is_wanted(&self) -> bool {
        self.account.ledger.lock().line.len() > 0
    }

    /// Changes the claim to one for a body of `size`. It never waits, since bodies that each held
    /// some room and waited for more would block one another.
    pub fn resize(&mut self, size: usize) -> Result<(), Shortage> {
        let size = size + OVERHEAD;
        if size <= self.size {
            self.account.release(self.size - size, false);
        } else {
            let mut ledger = self.account.ledger.lock();
            let others = ledger.balance.bytes - self.size;
            if others > 0 && others + size > self.account.capacity {
                return Err(Shortage::Memory);
            }
            ledger.balance.bytes = others + size;
        }
        self.size = size;
        Ok(())
    }

    /// Keeps the claim until the last copy of the bytes is dropped.
    pub fn attach_to(self, bytes: Vec<u8>) -> Bytes {
        struct Charged {
            bytes: Vec<u8>,
            _claim: Claim,
        }
        impl AsRef<[u8]> for Charged {
            fn as_ref(&self) -> &[u8] {
                &self.bytes
            }
        }
        Bytes::from_owner(Charged { bytes, _claim: self })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.account.release(self.size, self.is_for_answer);
    }
}
